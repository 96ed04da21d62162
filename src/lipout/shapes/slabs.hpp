#pragma once

#include <lipout/shapes/shape.hpp>

#include <vector>

namespace lipout {

/// Convex rings that cover a shape, found in one sweep along y: the shape is cut into trapezoids at
/// the level of each corner, and each is stacked on the one before while the stack stays convex.
/// The rings of the shape may touch.
[[nodiscard]] std::vector<std::vector<Vec2>> stacked_slabs(const Shape& shape);

}  // namespace lipout
