#pragma once

#include <lipout/core/surface_id.hpp>
#include <lipout/scene/modelling.hpp>

#include <array>
#include <cstddef>

// What tufts, ground cover and flower borders share.

namespace lipout {

/// Steps of a metre in the plan, for trying the ground round a point.
inline constexpr std::array<Vec2, 4> four_ways{{{1.0, 0.0}, {0.0, 1.0}, {-1.0, 0.0}, {0.0, -1.0}}};

[[nodiscard]] constexpr bool is_unmown(SurfaceId surface) {
    return surface == SurfaceId::rough || surface == SurfaceId::out_of_bounds;
}

/// A blade that reaches `across` to each side of its `root`. Both its faces are lit as level ground
/// is.
inline void add_blade(Mesh& mesh, Vec3 root, Vec3 across, Vec3 tip, Color root_color,
                      Color tip_color) {
    const std::size_t first = mesh.vertices.size();
    mesh.vertices.push_back({root - across, up, root_color});
    mesh.vertices.push_back({root + across, up, root_color});
    mesh.vertices.push_back({tip, up, tip_color});
    add_triangle(mesh, first, first + 1, first + 2);
    add_triangle(mesh, first, first + 2, first + 1);
}

}  // namespace lipout
