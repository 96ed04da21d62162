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

/// The plan position of a sample.
[[nodiscard]] Vec2 sample_position(const HeightField& field, int column, int row);

/// The part of the plan that the field covers.
[[nodiscard]] Box2 extent_of(const HeightField& field);

/// The height of `terrain_mesh` over a point; past the border, that of the nearest border point.
/// The field must hold at least one sample.
[[nodiscard]] double height_at(const HeightField& field, Vec2 point);

/// The smooth unit normal over a point, from the heights one cell to either side.
[[nodiscard]] Vec3 normal_at(const HeightField& field, Vec2 point);

/// Two triangles a cell, split from north-east to south-west, with smooth normals. Vertices are in
/// the order of the samples, and `uv` runs from 0 to 1 over the field.
[[nodiscard]] Mesh terrain_mesh(const HeightField& field);

}  // namespace lipout
