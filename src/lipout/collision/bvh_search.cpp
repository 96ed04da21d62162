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

#ifndef LIPOUT_BVH_SEARCH_ONCE
#define LIPOUT_BVH_SEARCH_ONCE
namespace lipout {
namespace {

struct Tree {
    const Bvh::Node& entrance;
    const Bvh::Node* nodes;
    const float* leaves;
};

/// A ball goes on the way it is going, so a search fetches what lies this many lengths further on.
constexpr float look_ahead = 3.0F;

/// Starts to load a node or a leaf, so that the wait for it overlaps other work.
HWY_INLINE void prefetch(const void* start) {
    constexpr std::size_t line = 64;
    for (std::size_t offset = 0; offset <= sizeof(Bvh::Node); offset += line) {
        __builtin_prefetch(static_cast<const char*>(start) + offset);
    }
}

}  // namespace
}  // namespace lipout
#endif

HWY_BEFORE_NAMESPACE();
namespace lipout::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Sixteen lanes are no faster: their loads straddle cache lines, and few triangles are near.
using FloatTag = hn::CappedTag<float, 8>;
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

HWY_INLINE Points operator+(const Points& a, const Points& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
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

/// The fractions of the motion between which the sphere may touch each triangle.
struct Window {
    Floats open;
    Floats close;
};

/// The two planes that hold each triangle between them, in units of the normal's length. Any normal
/// gives a true answer, so it does no harm that a sliver's is badly rounded.
struct Slab {
    Floats low;
    Floats high;
    Floats travel;  ///< Of the whole motion.
    Floats unit_squared;

    /// Corners are relative to `probe.from`.
    HWY_INLINE Slab(const Probe& probe, const Points& normal, const Points& a, const Points& b,
                    const Points& c)
        : low(hn::Min(hn::Min(dot_each(normal, a), dot_each(normal, b)), dot_each(normal, c))),
          high(hn::Max(hn::Max(dot_each(normal, a), dot_each(normal, b)), dot_each(normal, c))),
          travel(dot_each(normal, probe.motion)),
          unit_squared(dot_each(normal, normal) + hn::Set(floats, 1e-24F)) {}

    /// When, up to `limit`, the sphere's centre is within `radius` of it.
    [[nodiscard]] HWY_INLINE Window window(Floats radius, float limit) const {
        const Floats reach = radius * hn::Sqrt(unit_squared);
        const Floats pace = hn::Set(floats, 1.0F) / (travel + hn::Set(floats, 1e-30F));
        const Floats one = (low - reach) * pace;
        const Floats other = (high + reach) * pace;
        return {hn::Max(hn::Min(one, other), hn::Zero(floats)),
                hn::Min(hn::Max(one, other), hn::Set(floats, limit))};
    }

    /// The square of the radius of the widest circle that it cuts from the sphere during `window`.
    [[nodiscard]] HWY_INLINE Floats cut_squared(Floats radius, const Window& window) const {
        const Floats first = travel * window.open;
        const Floats last = travel * window.close;
        const Floats height = hn::Max(
            hn::Max(low - hn::Max(first, last), hn::Min(first, last) - high), hn::Zero(floats));
        return radius * radius - height * height / unit_squared;
    }
};

/// How far the sphere's centre is outside one edge of each triangle, in units of its own.
struct Edge {
    Floats gap;
    Floats travel;  ///< What the whole motion takes off `gap`.
    Floats unit_squared;

    HWY_INLINE Edge(const Probe& probe, const Points& inward, const Points& corner)
        : gap(dot_each(inward, corner)),
          travel(dot_each(inward, probe.motion)),
          unit_squared(dot_each(inward, inward)) {}

    [[nodiscard]] HWY_INLINE Floats gap_at(Floats fraction) const {
        return hn::NegMulAdd(travel, fraction, gap);
    }
    [[nodiscard]] HWY_INLINE FloatMask keeps_out(Floats cut_squared, const Window& window) const {
        const Floats least = hn::Min(gap_at(window.open), gap_at(window.close));
        return least * hn::Abs(least) >
               hn::MulAdd(unit_squared, cut_squared, hn::Set(floats, 1e-30F));
    }
};

HWY_INLINE Points load_points(const float* row, std::size_t count) {
    return {hn::LoadU(floats, row), hn::LoadU(floats, row + count),
            hn::LoadU(floats, row + 2 * count)};
}

/// The triangles from `columns` on, in a leaf of `count`. Lanes past its end hold anything.
struct Corners {
    Points p, q, r;

    HWY_INLINE Corners(const float* columns, std::size_t count)
        : p(load_points(columns, count)),
          q(load_points(columns + 3 * count, count)),
          r(load_points(columns + 6 * count, count)) {}

    [[nodiscard]] HWY_INLINE Points low() const {
        return {hn::Min(hn::Min(p.x, q.x), r.x), hn::Min(hn::Min(p.y, q.y), r.y),
                hn::Min(hn::Min(p.z, q.z), r.z)};
    }
    [[nodiscard]] HWY_INLINE Points high() const {
        return {hn::Max(hn::Max(p.x, q.x), r.x), hn::Max(hn::Max(p.y, q.y), r.y),
                hn::Max(hn::Max(p.z, q.z), r.z)};
    }
};

/// A bit for each triangle of a leaf whose box meets the capsule's.
HWY_INLINE unsigned triangles_boxed(const Probe& probe, const float* leaf, std::size_t count) {
    unsigned bits = 0;
    for (std::size_t i = 0; i < Bvh::width; i += float_lanes) {
        const Corners corners(leaf + i, count);
        bits |= bits_of(meets_box(probe, corners.low(), corners.high())) << i;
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

/// One search under way.
struct Search {
    const Probe& probe;
    Bvh::Visitor visitor;
    float limit = 1.0F;  ///< The fraction of the motion that still matters.

    HWY_INLINE void visit(unsigned bits, const float* columns, std::size_t count) {
        for (; bits != 0 && limit >= 0.0F; bits &= bits - 1) {
            const Triangle triangle = triangle_at(columns + std::countr_zero(bits), count);
            limit = static_cast<float>(visitor.call(visitor.context, triangle));
        }
    }

    /// Of the triangles from `columns` on that are `boxed`, visits each that neither its plane nor
    /// an edge keeps from the capsule. Their leaf has `count`.
    HWY_INLINE void test(const float* columns, std::size_t count, unsigned boxed) {
        const Corners corners(columns, count);
        const auto& [p, q, r] = corners;
        const Points size = corners.high() - corners.low();
        const Floats extent = size.x + size.y + size.z;
        const Floats radius = hn::MulAdd(extent, hn::Set(floats, float_error), probe.radius);
        const Points a = p - probe.from;
        const Points b = q - probe.from;
        const Points c = r - probe.from;
        const Points normal = cross_each(q - p, r - p);
        const Slab slab(probe, normal, a, b, c);
        Window window = slab.window(radius, limit);
        const unsigned near = boxed & ~bits_of(window.close < window.open);
        if (near == 0) {
            return;
        }
        const Edge ab(probe, cross_each(normal, q - p), a);
        const Edge bc(probe, cross_each(normal, r - q), b);
        const Edge ca(probe, cross_each(normal, p - r), c);

        // A face that the sphere comes down on goes first, since it may rule out its neighbours.
        const Floats outermost = hn::Max(hn::Max(ab.gap_at(window.open), bc.gap_at(window.open)),
                                         ca.gap_at(window.open));
        const unsigned under = near & bits_of(outermost <= hn::Zero(floats));
        visit(under, columns, count);

        // The edge tests trust the normal, which rounding may have turned round in a sliver.
        const Floats least_area = extent * extent * hn::Set(floats, 1e-5F);
        const FloatMask is_broad =
            slab.unit_squared > hn::MulAdd(least_area, least_area, hn::Set(floats, 1e-22F));
        window.close = hn::Min(window.close, hn::Set(floats, limit));
        const Floats cut = slab.cut_squared(radius, window);
        const FloatMask outside =
            hn::Or(hn::Or(ab.keeps_out(cut, window), bc.keeps_out(cut, window)),
                   ca.keeps_out(cut, window));
        visit(near & ~under & ~bits_of(hn::And(outside, is_broad)), columns, count);
    }

    /// Neighbours lie side by side in a leaf, so one vector seldom fails to hold all that are near.
    HWY_INLINE void test_leaf(const float* leaf, std::size_t count) {
        constexpr unsigned every_lane = (1U << float_lanes) - 1;
        for (unsigned boxed = triangles_boxed(probe, leaf, count); boxed != 0;) {
            const int first = std::countr_zero(boxed);
            test(leaf + first, count, boxed >> first & every_lane);
            boxed &= ~(every_lane << first);
        }
    }
};

HWY_INLINE const float* leaf_at(const Tree& tree, Bvh::Link link) {
    return tree.leaves + std::size_t{link.first} * Bvh::leaf_rows;
}

HWY_INLINE void fetch(const Tree& tree, Bvh::Link link) {
    prefetch(link.count == 0 ? static_cast<const void*>(tree.nodes + link.first)
                             : leaf_at(tree, link));
}

/// Starts to load a child of the entrance that lies on the ball's way, beyond those that it `met`.
/// It is always just one, since a mispredicted loop would cost more than a wasted load.
HWY_INLINE void fetch_ahead(const Tree& tree, const Probe& probe, unsigned met) {
    constexpr unsigned last_child = 1U << (Bvh::width - 1);
    const Points shift{probe.motion.x * hn::Set(floats, look_ahead), hn::Zero(floats),
                       probe.motion.z * hn::Set(floats, look_ahead)};
    Probe ahead = probe;
    ahead.low = probe.low + shift;
    ahead.high = probe.high + shift;
    const unsigned fresh = children_met<false>(ahead, tree.entrance) & ~met;
    fetch(tree, tree.entrance.children[std::countr_zero((fresh != 0 ? fresh : met) | last_child)]);
}

template <bool is_long>
HWY_INLINE void walk(const Tree& tree, const Probe& probe, Bvh::Visitor visitor) {
    std::array<Bvh::Link, Bvh::most_pending> pending;
    std::size_t waiting = 0;
    Search search{probe, visitor};
    const Bvh::Node* node = &tree.entrance;
    unsigned met = children_met<is_long>(probe, *node);
    if constexpr (!is_long) {
        fetch_ahead(tree, probe, met);
    }
    while (met != 0 || (waiting != 0 && search.limit >= 0.0F)) {
        // The first child that was met is next, and the others load while they wait.
        const Bvh::Link link =
            met != 0 ? node->children[std::countr_zero(met)] : pending[--waiting];
        while ((met &= met - 1) != 0) {
            pending[waiting] = node->children[std::countr_zero(met)];
            fetch(tree, pending[waiting++]);
        }
        if (link.count == 0) {
            node = &tree.nodes[link.first];
            met = children_met<is_long>(probe, *node);
        } else {
            search.test_leaf(leaf_at(tree, link), link.count);
        }
    }
}

}  // namespace

HWY_FLATTEN void search_tree(const Tree& tree, const Capsule& capsule, Bvh::Visitor visitor) {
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
        walk<false>(tree, probe, visitor);
    } else if (radius < 1e30F) {
        probe.inverse_motion = in_every_lane(1.0F / (motion + 1e-20F));
        walk<true>(tree, probe, visitor);
    }
}

}  // namespace lipout::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lipout {

HWY_EXPORT(search_tree);

void Bvh::search(const Capsule& capsule, Visitor visitor) const {
    const Vec2 from = (plan(capsule.from) - entry_grid_.origin) * entry_grid_.cells_per_metre;
    const Vec2 to = (plan(capsule.to) - entry_grid_.origin) * entry_grid_.cells_per_metre;
    const double radius = capsule.radius * entry_grid_.cells_per_metre;
    const Vec2 low = min(from, to) - radius;
    const std::size_t entrance = entry_grid_.holding(low, max(from, to) + radius);
    const Vec2 ahead = low + (to - from) * double{look_ahead};
    prefetch(&nodes_[entry_grid_.holding(ahead, ahead)]);
    HWY_DYNAMIC_DISPATCH(search_tree)
    ({nodes_[entrance], nodes_.data(), leaves_.data()}, capsule, visitor);
}

}  // namespace lipout
#endif
