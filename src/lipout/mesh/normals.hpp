#pragma once

#include <lipout/mesh/mesh.hpp>

namespace lipout {

/// Gives each vertex the mean normal of the triangles that use it, weighted by their angles there
/// (Thürmer and Wüthrich 1998). Vertices and indices keep their places.
[[nodiscard]] Mesh with_smooth_normals(Mesh mesh);

/// Smooth across triangles that meet at one position within `crease_angle` radians of each other,
/// whether or not they share vertices, and sharp elsewhere; 0 shades every face flat. Vertices are
/// split as needed, and triangles keep their order.
[[nodiscard]] Mesh with_creased_normals(const Mesh& mesh, double crease_angle);

}  // namespace lipout
