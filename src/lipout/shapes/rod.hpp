#pragma once

#include <lipout/core/vec.hpp>

#include <string_view>
#include <vector>

namespace lipout {

/// A centreline with a constant width.
struct Rod {
    std::vector<Vec2> points;
    double width = 1.0;
    bool closed = false;
    double mitre_limit = 4.0;  ///< Longest arm at a joint, in half-widths; then it is bevelled.

    bool operator==(const Rod&) const = default;
};

struct ConvexPiece {
    std::vector<Vec2> corners;  ///< In order round the piece, turning from +x towards +y.
    Vec2 centroid{};
};

/// The points of a rod that count: all but repeats. None if a number is not finite, the width is
/// not above 0, or fewer than two points are left.
[[nodiscard]] std::vector<Vec2> joints_of(const Rod& rod);

/// Cuts a rod into one convex piece for each segment between its `joints_of`, in their order.
///
/// Neighbours are quads that share an edge on the bisector of their bend, and open ends are square.
/// They overlap instead where a joint is bevelled, which adds a corner to each, or where a segment
/// is too short to be cut on the bisector.
[[nodiscard]] std::vector<ConvexPiece> meander(const Rod& rod);

/// Throws an `Error` that starts with `where` and says why, if `meander` would give no pieces.
void check_rod(const Rod& rod, std::string_view where);

/// The rod along a spline through its points, true to its width divided by `fineness`.
[[nodiscard]] Rod smoothed(Rod rod, double fineness = 50.0);

/// The corners of a regular polygon, as the centreline of a closed rod. The first lies towards -y
/// from the centre, and the next towards +x from that.
[[nodiscard]] std::vector<Vec2> regular_polygon(Vec2 centre, double radius, int sides);

}  // namespace lipout
