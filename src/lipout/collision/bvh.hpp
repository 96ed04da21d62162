#pragma once

#include <lipout/collision/large_pages.hpp>
#include <lipout/collision/triangle.hpp>
#include <lipout/core/vec.hpp>

#include <algorithm>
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

    [[nodiscard]] bool holds(const Capsule& other) const {
        const double room = radius - other.radius;
        const auto is_near = [&](Vec3 point) {
            const Vec3 offset = point - closest_point(from, to, point);
            return dot(offset, offset) <= room * room;
        };
        return room > 0.0 && is_near(other.to) && is_near(other.from);
    }
};

/// A bounding-volume hierarchy over triangles: up to 16 children a node and 16 triangles a
/// leaf, split by the surface-area heuristic. It never changes, so threads may share it.
class Bvh {
public:
    static constexpr std::size_t width = 16;
    static constexpr unsigned tag_bits = 5;
    static constexpr std::size_t most_triangles = std::size_t{1} << (32 - tag_bits);

    /// A child: the leaf of `count` triangles from the triangle `first`, or with `count` 0, the
    /// node `first`.
    struct Link {
        std::uint32_t count : 5;
        std::uint32_t first : 27;
    };

    /// The children's boxes, by axis and then by child. An unused child has an empty box.
    struct alignas(64) Node {
        std::array<std::array<float, width>, 3> low;
        std::array<std::array<float, width>, 3> high;
        std::array<Link, width> children;
    };

    /// A leaf of n triangles is this many rows of n words: x, y and z of each corner, then labels
    /// that hold the index and the tag. Its triangles are in order along its longest side.
    static constexpr std::size_t leaf_rows = 10;

    /// Flipped in each label, which spare SIMD lanes would otherwise read as a slow subnormal.
    static constexpr std::uint32_t label_flip = 1U << 30;

    /// No search has more children waiting than this: fifteen for each level of the deepest tree.
    static constexpr std::size_t most_pending = 640;

    struct Visitor {
        void* context;
        double (*call)(void* context, const Triangle& triangle);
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
        for_each_along(capsule, [&](const Triangle& triangle) {
            visit(triangle);
            return 1.0;
        });
    }

    /// The same, but `visit` returns the fraction of the capsule's length that still matters, and
    /// triangles that lie only beyond it may be skipped. A negative one ends the search.
    template <typename Visit>
    void for_each_along(const Capsule& capsule, Visit visit) const {
        search(capsule, {&visit, [](void* context, const Triangle& triangle) -> double {
                             return (*static_cast<Visit*>(context))(triangle);
                         }});
    }

    /// True only if no triangle meets `capsule`; one that comes close may make it false.
    [[nodiscard]] bool is_clear(const Capsule& capsule) const {
        bool clear = true;
        for_each_along(capsule, [&](const Triangle&) {
            clear = false;
            return -1.0;
        });
        return clear;
    }

private:
    /// A grid over the plan. Each cell has a node of its own, its entry, whose children are the
    /// smallest subtrees that cover the cell. A short search begins there and skips the descent.
    struct EntryGrid {
        /// The share of its side by which a cell reaches into the next ones, east and south.
        static constexpr double overhang = 0.2;

        Vec2 origin{};
        double cells_per_metre = 0.0;
        glm::ivec2 cells{};
        std::size_t first = 0;  ///< Of their nodes, which go row after row.

        [[nodiscard]] static EntryGrid over(const Box3& bounds, std::size_t triangles);

        /// The entry for a box, given in cells from `origin`; the root if no one cell holds it all.
        [[nodiscard]] std::size_t holding(Vec2 low, Vec2 high) const {
            if (!(low.x >= 0.0 && low.y >= 0.0 && low.x < cells.x && low.y < cells.y)) {
                return 0;
            }
            const glm::ivec2 cell{low};
            const bool fits = std::max(high.x - cell.x, high.y - cell.y) <= 1.0 + overhang;
            return fits ? first + static_cast<std::size_t>(cell.y * cells.x + cell.x) : 0;
        }
        [[nodiscard]] std::size_t count() const {
            return static_cast<std::size_t>(cells.x) * static_cast<std::size_t>(cells.y);
        }
    };

    void add_entry_grid(int threads);

    void search(const Capsule& capsule, Visitor visitor) const;

    LargeVector<Node> nodes_;  ///< The root is the first.
    LargeVector<float> leaves_;
    EntryGrid entry_grid_;
    Box3 bounds_;
    std::size_t triangle_count_ = 0;
};

}  // namespace lipout
