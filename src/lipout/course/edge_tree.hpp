#pragma once

#include <lipout/core/vec.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace lipout {

struct PlanEdge {
    Vec2 from{};
    Vec2 to{};

    bool operator==(const PlanEdge&) const = default;
};

/// A polyline's edges; a lone point gives one of no length.
[[nodiscard]] std::vector<PlanEdge> edges_of(std::span<const Vec2> points, bool closed);

/// Edges under a hierarchy of boxes. It is quickest when neighbours in the list lie near each
/// other.
class EdgeTree {
public:
    EdgeTree() : EdgeTree(std::vector<PlanEdge>{}) {}
    explicit EdgeTree(std::vector<PlanEdge> edges);

    [[nodiscard]] std::span<const PlanEdge> edges() const { return edges_; }
    [[nodiscard]] const Box2& bounds() const { return boxes_[1]; }

    /// The nearest point of any edge, if it is nearer than `limit`.
    [[nodiscard]] std::optional<Vec2> nearest(Vec2 point, double limit) const;

    /// To the nearest edge, or `limit` if that is less.
    [[nodiscard]] double distance(Vec2 point, double limit) const;

    /// How many times edges that form rings go round `point`, counting the two ways with opposite
    /// signs.
    [[nodiscard]] int winding(Vec2 point) const;

    /// The edges whose boxes touch `box`.
    [[nodiscard]] std::vector<PlanEdge> edges_near(const Box2& box) const;

    bool operator==(const EdgeTree& other) const { return edges_ == other.edges_; }

private:
    struct Nearest {
        std::optional<Vec2> point;
        double squared = 0.0;  ///< Of its distance, or of the limit.
    };

    void close_in(Vec2 point, std::size_t node, Nearest& best) const;

    template <typename Wanted, typename Visit>
    void search(Wanted wanted, Visit visit, std::size_t node = 1) const;

    std::vector<PlanEdge> edges_;
    std::vector<Box2> boxes_;  ///< A complete binary tree: the children of n are 2n and 2n + 1.
};

}  // namespace lipout
