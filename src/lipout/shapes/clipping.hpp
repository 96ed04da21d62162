#pragma once

#include <lipout/shapes/rod.hpp>
#include <lipout/shapes/shape.hpp>

#include <span>
#include <vector>

namespace lipout {

// The arguments of the first four may overlap, cross themselves and run either way round.

/// All that any of the shapes covers.
[[nodiscard]] Shapes unite(std::span<const Shape> shapes);

[[nodiscard]] Shapes intersect(std::span<const Shape> first, std::span<const Shape> second);
[[nodiscard]] Shapes subtract(std::span<const Shape> first, std::span<const Shape> second);

/// Grown all round by `margin` with rounded corners, or shrunk if that is negative.
[[nodiscard]] Shapes offset(std::span<const Shape> shapes, double margin);

/// What the pieces of `meander` cover together, with no edge left where they meet.
[[nodiscard]] Shapes outline_of(const Rod& rod);

/// With fewer corners: none that goes lies further than `tolerance` from the new outline. Every
/// shape and hole is kept, and no ring comes to cross another or itself.
[[nodiscard]] Shapes simplified(Shapes shapes, double tolerance);

/// A polyline with fewer points and the same ends (Douglas and Peucker 1973).
[[nodiscard]] std::vector<Vec2> simplified_line(std::vector<Vec2> points, double tolerance);

/// Whether all rings have area, lie where they should, and neither cross nor touch themselves.
[[nodiscard]] bool is_well_formed(std::span<const Shape> shapes);

}  // namespace lipout
