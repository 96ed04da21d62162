#pragma once

#include <lipout/mesh/mesh.hpp>
#include <lipout/shapes/shape.hpp>

#include <span>

namespace lipout {

// Shapes lie in the plan, as (x, z). Every vertex has its place in the plan as its `uv`, so that a
// picture on the top runs straight down the sides.

/// The shapes as a level sheet at `height` that faces up.
[[nodiscard]] Mesh flat_mesh(std::span<const Shape> shapes, double height);

/// The upright sides round the shapes and their holes. Gentle bends are shaded smoothly.
[[nodiscard]] Mesh side_mesh(std::span<const Shape> shapes, double bottom, double top);

/// The closed solid between two heights.
[[nodiscard]] Mesh extrude(std::span<const Shape> shapes, double bottom, double top);

}  // namespace lipout
