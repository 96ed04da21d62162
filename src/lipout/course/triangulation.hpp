#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace lipout {

struct LatticePoint {
    std::int64_t x = 0;
    std::int64_t y = 0;

    auto operator<=>(const LatticePoint&) const = default;
};

/// A constrained Delaunay triangulation of a rectangle, at most 2^28 across, that grows point by
/// point. Whole-number coordinates make every test of sidedness exact, so no input can fold it.
///
/// Edge `e` belongs to triangle `e / 3`, whose corners run anticlockwise with y up.
class Triangulation {
public:
    Triangulation(LatticePoint low, LatticePoint high);

    /// The index of the vertex at `point`, which must lie in the rectangle or on its border.
    int insert(LatticePoint point);

    /// Makes the segment between two vertices a chain of edges that stay. Where it crosses another,
    /// both bend to the nearest lattice point off the border, so the border gains no vertex.
    void constrain(int from, int to);

    [[nodiscard]] int vertex_count() const { return static_cast<int>(points_.size()); }
    [[nodiscard]] LatticePoint point(int vertex) const { return points_[vertex]; }

    /// Counts some triangles around the rectangle too; see `is_inside`.
    [[nodiscard]] int triangle_count() const { return static_cast<int>(edges_.size() / 3); }
    [[nodiscard]] bool is_inside(int triangle) const;
    [[nodiscard]] std::array<int, 3> corners(int triangle) const;

    /// Whether the edge from corner `side` to the next is constrained.
    [[nodiscard]] bool is_fixed(int triangle, int side) const {
        return edges_[3 * triangle + side].fixed;
    }

    /// Whether the triangle has changed since this was last asked.
    bool take_changed(int triangle);

private:
    struct Edge {
        int origin = 0;
        int twin = -1;
        bool fixed = false;
    };
    using Segment = std::pair<int, int>;

    /// What lies between a vertex and the next one that is exactly on a segment.
    struct Passage {
        int end = 0;
        std::vector<Segment> crossed;
        std::optional<Segment> barrier;  ///< A constrained edge that cut the walk short.
    };

    [[nodiscard]] int origin(int edge) const { return edges_[edge].origin; }
    [[nodiscard]] std::int64_t side_of(int from, int to, int vertex) const;
    [[nodiscard]] int find_edge(Segment segment) const;
    [[nodiscard]] int locate(LatticePoint point);
    [[nodiscard]] bool can_flip(int edge) const;
    [[nodiscard]] Passage walk(int from, int to) const;
    [[nodiscard]] LatticePoint crossing(Segment first, Segment second) const;

    void place(int slot, const Edge& edge);
    void fan_out(int vertex, const std::vector<Edge>& rim, std::vector<int> triangles);
    void flip(int edge);
    void restore_delaunay(std::vector<int> suspects);
    void set_fixed(Segment segment, bool fixed);
    void open_passage(int from, const Passage& passage);

    LatticePoint low_;
    LatticePoint high_;
    std::vector<LatticePoint> points_;
    std::vector<int> outgoing_;  ///< An edge that starts at each vertex.
    std::vector<Edge> edges_;
    std::vector<bool> changed_;
    int last_triangle_ = 0;
    std::uint32_t walk_state_ = 1;
};

}  // namespace lipout
