#include <lipout/collision/bvh.hpp>

#include <algorithm>
#include <bit>

namespace lipout {
namespace {

/// Whether the capsule's axis meets the box grown by the capsule's radius.
bool meets(const Capsule& capsule, Vec3 inverse_motion, Vec3 low, Vec3 high) {
    const Vec3 to_low = (low - capsule.radius - capsule.from) * inverse_motion;
    const Vec3 to_high = (high + capsule.radius - capsule.from) * inverse_motion;
    const Vec3 enter = glm::min(to_low, to_high);
    const Vec3 leave = glm::max(to_low, to_high);
    return std::max({enter.x, enter.y, enter.z, 0.0}) <= std::min({leave.x, leave.y, leave.z, 1.0});
}

}  // namespace

std::size_t Bvh::memory_bytes() const {
    return sizeof(Bvh) + nodes_.capacity() * sizeof(Node) + leaves_.capacity() * sizeof(float);
}

void Bvh::search(const Capsule& capsule, void* context, Callback callback) const {
    const Capsule padded{capsule.from, capsule.to, capsule.radius + 1e-6};
    const Vec3 inverse_motion = 1.0 / (capsule.to - capsule.from + 1e-100);
    std::array<Link, 512> stack;
    std::size_t depth = 0;
    stack[depth++] = {};
    while (depth > 0) {
        const Link link = stack[--depth];
        const std::size_t count = link.count;
        for (std::size_t i = 0; i < count; ++i) {
            const float* column = &leaves_[link.first * leaf_rows + i];
            const auto corner = [&](std::size_t row) {
                return Vec3{column[row * count], column[(row + 1) * count],
                            column[(row + 2) * count]};
            };
            const Vec3 a = corner(0);
            const Vec3 b = corner(3);
            const Vec3 c = corner(6);
            if (meets(padded, inverse_motion, min(a, min(b, c)), max(a, max(b, c)))) {
                const auto label = std::bit_cast<std::uint32_t>(column[9 * count]);
                Triangle triangle = make_triangle(a, b, c);
                triangle.index = label >> tag_bits;
                triangle.tag = static_cast<std::uint8_t>(label & ((1U << tag_bits) - 1));
                callback(context, triangle);
            }
        }
        for (std::size_t i = 0; count == 0 && i < width; ++i) {
            const Node& node = nodes_[link.first];
            const Vec3 low{node.low[0][i], node.low[1][i], node.low[2][i]};
            const Vec3 high{node.high[0][i], node.high[1][i], node.high[2][i]};
            if (low.x <= high.x && meets(padded, inverse_motion, low, high)) {
                stack[depth++] = node.children[i];
            }
        }
    }
}

}  // namespace lipout
