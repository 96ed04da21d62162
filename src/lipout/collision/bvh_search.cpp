// Highway compiles this file once for each instruction set, and picks one when it first runs.
//
// The tests here are in single precision and only ever rule triangles out, with room for their own
// rounding. Whatever they let through is tested exactly, so no result depends on the processor.

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lipout/collision/bvh_search.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.

#include <hwy/highway.h>
#include <lipout/collision/bvh.hpp>

#include <algorithm>
#include <bit>

HWY_BEFORE_NAMESPACE();
namespace lipout::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, Bvh::width>;
using Floats = hn::Vec<FloatTag>;
using FloatMask = hn::Mask<FloatTag>;
constexpr FloatTag floats;
constexpr std::size_t float_lanes = hn::MaxLanes(floats);

/// Several times the relative error of one rounding to a float.
constexpr float float_error = 5e-7F;

struct Points {
    Floats x, y, z;
};

HWY_INLINE Points operator-(const Points& a, const Points& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE Floats dot_each(const Points& a, const Points& b) {
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, a.z * b.z));
}

HWY_INLINE Points cross_each(const Points& a, const Points& b) {
    return {hn::MulSub(a.y, b.z, a.z * b.y), hn::MulSub(a.z, b.x, a.x * b.z),
            hn::MulSub(a.x, b.y, a.y * b.x)};
}

HWY_INLINE Points in_every_lane(Vec3f point) {
    return {hn::Set(floats, point.x), hn::Set(floats, point.y), hn::Set(floats, point.z)};
}

HWY_INLINE unsigned bits_of(FloatMask mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(floats, mask, bytes.data());
    return bytes[0];
}

/// A capsule in single precision, made a little fatter to cover the rounding.
struct Probe {
    Points from;
    Points motion;
    Points low;  ///< Of its box.
    Points high;
    Points inverse_motion;
    Floats radius;
};

HWY_INLINE FloatMask meets_box(const Probe& probe, const Points& low, const Points& high) {
    return hn::And(hn::And(hn::And(low.x <= probe.high.x, probe.low.x <= high.x),
                           hn::And(low.y <= probe.high.y, probe.low.y <= high.y)),
                   hn::And(low.z <= probe.high.z, probe.low.z <= high.z));
}

/// The slab test: whether the capsule's axis passes through each box, grown by the radius.
HWY_INLINE FloatMask crosses_box(const Probe& probe, const Points& low, const Points& high) {
    const Points to_low = low - probe.from;
    const Points to_high = high - probe.from;
    const Points& inverse = probe.inverse_motion;
    const Floats r = probe.radius;
    const Points a{(to_low.x - r) * inverse.x, (to_low.y - r) * inverse.y,
                   (to_low.z - r) * inverse.z};
    const Points b{(to_high.x + r) * inverse.x, (to_high.y + r) * inverse.y,
                   (to_high.z + r) * inverse.z};
    return hn::Max(hn::Max(hn::Min(a.x, b.x), hn::Min(a.y, b.y)), hn::Min(a.z, b.z)) <=
           hn::Min(hn::Min(hn::Max(a.x, b.x), hn::Max(a.y, b.y)), hn::Max(a.z, b.z));
}

/// A bit for each child that the capsule may meet.
template <bool is_long>
HWY_INLINE unsigned children_met(const Probe& probe, const Bvh::Node& node) {
    unsigned bits = 0;
    for (std::size_t i = 0; i < Bvh::width; i += float_lanes) {
        const Points low{hn::Load(floats, &node.low[0][i]), hn::Load(floats, &node.low[1][i]),
                         hn::Load(floats, &node.low[2][i])};
        const Points high{hn::Load(floats, &node.high[0][i]), hn::Load(floats, &node.high[1][i]),
                          hn::Load(floats, &node.high[2][i])};
        const FloatMask met = meets_box(probe, low, high);
        bits |= bits_of(is_long ? hn::And(met, crosses_box(probe, low, high)) : met) << i;
    }
    return bits;
}

/// Whether the capsule and each triangle lie apart along `axis`. Any axis gives a true answer, so
/// it does no harm that those of a sliver are badly rounded. Corners are relative to `probe.from`.
HWY_INLINE FloatMask lie_apart(const Probe& probe, const Points& axis, const Points& a,
                               const Points& b, const Points& c, Floats radius) {
    const Floats on_a = dot_each(axis, a);
    const Floats on_b = dot_each(axis, b);
    const Floats on_c = dot_each(axis, c);
    const Floats travel = dot_each(axis, probe.motion);
    const Floats zero = hn::Zero(floats);
    const Floats gap = hn::Max(hn::Min(hn::Min(on_a, on_b), on_c) - hn::Max(travel, zero),
                               hn::Min(travel, zero) - hn::Max(hn::Max(on_a, on_b), on_c));
    const Floats squared = dot_each(axis, axis) + hn::Set(floats, 1e-24F);
    return gap * hn::Abs(gap) > squared * (radius * radius);
}

HWY_INLINE Points load_corners(const float* row, std::size_t count) {
    return {hn::LoadU(floats, row), hn::LoadU(floats, row + count),
            hn::LoadU(floats, row + 2 * count)};
}

/// A bit for each triangle that neither its box, its plane nor an edge keeps from the capsule.
HWY_INLINE unsigned triangles_met(const Probe& probe, const float* leaf, std::size_t count) {
    unsigned bits = 0;
    for (std::size_t i = 0; i < count; i += float_lanes) {
        const Points p = load_corners(leaf + i, count);
        const Points q = load_corners(leaf + 3 * count + i, count);
        const Points r = load_corners(leaf + 6 * count + i, count);
        const Points low{hn::Min(hn::Min(p.x, q.x), r.x), hn::Min(hn::Min(p.y, q.y), r.y),
                         hn::Min(hn::Min(p.z, q.z), r.z)};
        const Points high{hn::Max(hn::Max(p.x, q.x), r.x), hn::Max(hn::Max(p.y, q.y), r.y),
                          hn::Max(hn::Max(p.z, q.z), r.z)};
        const Points size = high - low;
        const Floats radius =
            hn::MulAdd(size.x + size.y + size.z, hn::Set(floats, float_error), probe.radius);
        const Points a = p - probe.from;
        const Points b = q - probe.from;
        const Points c = r - probe.from;
        const Points normal = cross_each(q - p, r - p);
        const FloatMask apart =
            hn::Or(hn::Or(lie_apart(probe, normal, a, b, c, radius),
                          lie_apart(probe, cross_each(normal, q - p), a, b, c, radius)),
                   hn::Or(lie_apart(probe, cross_each(normal, r - q), a, b, c, radius),
                          lie_apart(probe, cross_each(normal, p - r), a, b, c, radius)));
        bits |= bits_of(hn::AndNot(apart, meets_box(probe, low, high))) << i;
    }
    return bits & ((1U << count) - 1);
}

HWY_INLINE Triangle triangle_at(const float* column, std::size_t count) {
    const auto label = std::bit_cast<std::uint32_t>(column[9 * count]) ^ Bvh::label_flip;
    Triangle triangle = make_triangle({column[0], column[count], column[2 * count]},
                                      {column[3 * count], column[4 * count], column[5 * count]},
                                      {column[6 * count], column[7 * count], column[8 * count]});
    triangle.index = label >> Bvh::tag_bits;
    triangle.tag = static_cast<std::uint8_t>(label & ((1U << Bvh::tag_bits) - 1));
    return triangle;
}

template <bool is_long>
HWY_INLINE void walk(const Bvh::Node* nodes, const float* leaves, const Probe& probe,
                     Bvh::Visitor visitor) {
    std::array<Bvh::Link, Bvh::most_pending> pending;
    std::size_t waiting = 0;
    Bvh::Link link{};
    while (true) {
        if (link.count == 0) {
            const Bvh::Node& node = nodes[link.first];
            if (unsigned bits = children_met<is_long>(probe, node); bits != 0) {
                link = node.children[std::countr_zero(bits)];
                while ((bits &= bits - 1) != 0) {
                    pending[waiting++] = node.children[std::countr_zero(bits)];
                }
                continue;
            }
        } else {
            const float* leaf = leaves + std::size_t{link.first} * Bvh::leaf_rows;
            __builtin_prefetch(leaf + 9 * link.count + 4);
            for (unsigned bits = triangles_met(probe, leaf, link.count); bits != 0;
                 bits &= bits - 1) {
                visitor.call(visitor.context,
                             triangle_at(leaf + std::countr_zero(bits), link.count));
            }
        }
        if (waiting == 0) {
            return;
        }
        link = pending[--waiting];
    }
}

}  // namespace

HWY_FLATTEN void search_tree(const Bvh::Node* nodes, const float* leaves, const Capsule& capsule,
                             Bvh::Visitor visitor) {
    // Up to this many metres, the capsule's own box is as good a test as the capsule.
    constexpr float short_length = 1.0F;
    const Vec3f from{capsule.from};
    const Vec3f motion{capsule.to - capsule.from};
    const float length = std::abs(motion.x) + std::abs(motion.y) + std::abs(motion.z);
    const float extent = std::abs(from.x) + std::abs(from.y) + std::abs(from.z) + length;
    const float radius =
        static_cast<float>(capsule.radius) * 1.00001F + extent * float_error + 1e-6F;
    Probe probe{.from = in_every_lane(from),
                .motion = in_every_lane(motion),
                .low = in_every_lane(min(from, from + motion) - radius),
                .high = in_every_lane(max(from, from + motion) + radius),
                .inverse_motion = in_every_lane({}),
                .radius = hn::Set(floats, radius)};
    if (length < short_length && radius < 1e30F) {
        walk<false>(nodes, leaves, probe, visitor);
    } else if (radius < 1e30F) {
        probe.inverse_motion = in_every_lane(1.0F / (motion + 1e-20F));
        walk<true>(nodes, leaves, probe, visitor);
    }
}

}  // namespace lipout::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lipout {

HWY_EXPORT(search_tree);

void Bvh::search(const Capsule& capsule, Visitor visitor) const {
    HWY_DYNAMIC_DISPATCH(search_tree)(nodes_.data(), leaves_.data(), capsule, visitor);
}

}  // namespace lipout
#endif
