#pragma once

#include <lipout/core/grid.hpp>
#include <lipout/mesh/mesh.hpp>

namespace lipout {

/// Heights in metres at the corners of a regular grid. Columns run along +X and rows along +Z.
struct HeightField {
    Grid<float> heights;
    Vec2 corner{};             ///< Plan position of sample (0, 0), the north-west one.
    Vec2 cell_size{1.0, 1.0};  ///< Metres from one sample to the next.

    bool operator==(const HeightField&) const = default;
};

/// Two triangles a cell, with smooth normals.
[[nodiscard]] Mesh terrain_mesh(const HeightField& field);

}  // namespace lipout
