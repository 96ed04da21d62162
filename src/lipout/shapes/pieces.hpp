#pragma once

#include <lipout/shapes/rod.hpp>
#include <lipout/shapes/shape.hpp>

#include <array>
#include <span>
#include <vector>

namespace lipout {

using Triangle2 = std::array<Vec2, 3>;  ///< Its `signed_area` is positive.

/// Triangles that cover the shapes exactly.
///
/// They are the constrained Delaunay triangles, with no corners but the shapes' own. A shape with
/// thousands of corners, or one whose rings touch, is cut along lines of constant y instead.
[[nodiscard]] std::vector<Triangle2> triangulate(std::span<const Shape> shapes);

/// Few convex pieces that cover the shapes exactly, and do not overlap.
[[nodiscard]] std::vector<ConvexPiece> convex_pieces(std::span<const Shape> shapes);

/// Joins triangles across their shared edges, the longest first, wherever the result is convex.
/// That leaves at most four times the fewest pieces possible (Hertel and Mehlhorn 1983).
[[nodiscard]] std::vector<ConvexPiece> merge_triangles(std::span<const Triangle2> triangles);

}  // namespace lipout
