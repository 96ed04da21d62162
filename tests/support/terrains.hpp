#pragma once

#include <lipout/course/terrain.hpp>

#include <cstddef>
#include <functional>

namespace lipout {

/// A square of `cells` by `cells`, `side` metres across, round the origin of the plan.
[[nodiscard]] inline Terrain square_terrain(double side, int cells,
                                            const std::function<double(Vec2)>& height) {
    HeightField field{.heights = {cells + 1, cells + 1},
                      .corner = Vec2(-side / 2.0),
                      .cell_size = Vec2(side / cells)};
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            field.heights(column, row) =
                static_cast<float>(height(sample_position(field, column, row)));
        }
    }
    return {.parts = {{.mesh = terrain_mesh(field)}}, .field = field};
}

/// Of all the triangles, seen face on.
[[nodiscard]] inline double surface_area(const Mesh& mesh) {
    double area = 0.0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) {
            return Vec3(mesh.vertices[mesh.indices[i + k]].position);
        };
        area += length(cross(corner(1) - corner(0), corner(2) - corner(0))) / 2.0;
    }
    return area;
}

[[nodiscard]] inline double surface_area(const Terrain& terrain) {
    double area = 0.0;
    for (const TerrainPart& part : terrain.parts) {
        area += surface_area(part.mesh);
    }
    return area;
}

}  // namespace lipout
