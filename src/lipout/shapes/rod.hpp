#pragma once

#include <lipout/core/vec.hpp>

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
    std::vector<Vec2> corners;  ///< In order round the piece.
    Vec2 centroid{};
};

/// Cuts a rod into convex pieces in the order of its segments. Repeated points are ignored.
[[nodiscard]] std::vector<ConvexPiece> meander(const Rod& rod);

/// The corners of a regular polygon, as the centreline of a closed rod.
[[nodiscard]] std::vector<Vec2> regular_polygon(Vec2 centre, double radius, int sides);

}  // namespace lipout
