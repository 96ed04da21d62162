#pragma once

#include <lipout/collision/large_pages.hpp>
#include <lipout/collision/triangle.hpp>
#include <lipout/core/vec.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace lipout {

/// Every point within `radius` of the segment from `from` to `to`.
struct Capsule {
    Vec3 from{};
    Vec3 to{};
    double radius = 0.0;
};

/// A bounding-volume hierarchy over triangles: eight children a node and up to eight triangles a
/// leaf, split by the surface-area heuristic. It never changes, so threads may share it.
class Bvh {
public:
    static constexpr std::size_t width = 8;
    static constexpr unsigned tag_bits = 5;
    static constexpr std::size_t most_triangles = std::size_t{1} << (32 - tag_bits);

    /// A child: the leaf of `count` triangles from the triangle `first`, or with `count` 0, the
    /// node `first`.
    struct Link {
        std::uint32_t count : 4;
        std::uint32_t first : 28;
    };

    /// The children's boxes, by axis and then by child. An unused child has an empty box.
    struct alignas(32) Node {
        std::array<std::array<float, width>, 3> low;
        std::array<std::array<float, width>, 3> high;
        std::array<Link, width> children;
    };

    /// A leaf of n triangles is this many rows of n words: x, y and z of each corner, then labels
    /// that hold the index and the tag.
    static constexpr std::size_t leaf_rows = 10;

    /// Flipped in each label, which spare SIMD lanes would otherwise read as a slow subnormal.
    static constexpr std::uint32_t label_flip = 1U << 30;

    /// No search has more children waiting than this: seven for each level of the deepest tree.
    static constexpr std::size_t most_pending = 512;

    struct Visitor {
        void* context;
        void (*call)(void* context, const Triangle& triangle);
    };

    /// Three `indices` make a triangle; `tags` is empty or has one for each, below 2^`tag_bits`.
    /// Triangles with no area are left out. The tree is the same for any number of `threads`.
    Bvh(std::span<const Vec3f> vertices, std::span<const std::uint32_t> indices,
        std::span<const std::uint8_t> tags = {}, int threads = 0);

    [[nodiscard]] const Box3& bounds() const { return bounds_; }
    [[nodiscard]] std::size_t triangle_count() const { return triangle_count_; }
    [[nodiscard]] std::size_t memory_bytes() const;

    /// Calls `visit(const Triangle&)` for each triangle that meets `capsule`, and for some that
    /// only come close.
    template <typename Visit>
    void for_each_near(const Capsule& capsule, Visit visit) const {
        search(capsule, {&visit, [](void* context, const Triangle& triangle) {
                             (*static_cast<Visit*>(context))(triangle);
                         }});
    }

private:
    void search(const Capsule& capsule, Visitor visitor) const;

    LargeVector<Node> nodes_;  ///< The root is the first.
    LargeVector<float> leaves_;
    Box3 bounds_;
    std::size_t triangle_count_ = 0;
};

}  // namespace lipout
