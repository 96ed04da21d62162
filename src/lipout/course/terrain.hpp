#pragma once

#include <lipout/core/color.hpp>
#include <lipout/core/surface_id.hpp>
#include <lipout/course/shared.hpp>
#include <lipout/mesh/height_field.hpp>
#include <lipout/mesh/mesh.hpp>

#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// The triangles of imported ground that share a material.
struct TerrainPart {
    std::string name;  ///< The file's material or group, as written; may be empty.
    Mesh mesh;         ///< With normals. It may be wound either way, overhang or have floors.
    std::optional<SurfaceId> surface;  ///< None where the file names none.
    bool own_colors = false;           ///< Draw the vertex colours, not the surface's look.
    Shared<Image> texture;             ///< Repeats; uv (0, 0) is its top left. May be null.

    bool operator==(const TerrainPart&) const = default;
};

/// Ground that came from a mesh or a height map: in metres, Y up, and never without a triangle.
struct Terrain {
    std::vector<TerrainPart> parts;

    /// Add this to a position in the world to get the file's own (in metres, Y up). It is zero
    /// unless the file lies so far out, as surveys do, that a `float` would lose its millimetres.
    Vec3 origin{};

    /// The grid that `parts` was made from, if the ground came from a height map.
    std::optional<HeightField> field;

    [[nodiscard]] std::size_t triangle_count() const {
        std::size_t count = 0;
        for (const TerrainPart& part : parts) {
            count += part.mesh.triangle_count();
        }
        return count;
    }

    [[nodiscard]] Box3 bounds() const {
        Box3 box;
        for (const TerrainPart& part : parts) {
            for (const Vertex& vertex : part.mesh.vertices) {
                box.add(vertex.position);
            }
        }
        return box;
    }

    bool operator==(const Terrain&) const = default;
};

}  // namespace lipout
