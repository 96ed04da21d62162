#include <lipout/mesh/height_field.hpp>

namespace lipout {
namespace {

Vec2 last_sample(const HeightField& field) {
    return {field.heights.columns() - 1, field.heights.rows() - 1};
}

}  // namespace

Vec2 sample_position(const HeightField& field, int column, int row) {
    return field.corner + field.cell_size * Vec2{column, row};
}

Box2 extent_of(const HeightField& field) {
    return {field.corner, field.corner + field.cell_size * last_sample(field)};
}

double height_at(const HeightField& field, Vec2 point) {
    const Vec2 place =
        clamp((point - field.corner) / field.cell_size, Vec2{0.0}, last_sample(field));
    const int column = static_cast<int>(place.x);
    const int row = static_cast<int>(place.y);
    const double east = place.x - column;
    const double south = place.y - row;
    const double north_east = field.heights.clamped(column + 1, row);
    const double south_west = field.heights.clamped(column, row + 1);

    if (east + south <= 1.0) {
        const double north_west = field.heights.clamped(column, row);
        return north_west + east * (north_east - north_west) + south * (south_west - north_west);
    }
    const double south_east = field.heights.clamped(column + 1, row + 1);
    return south_east + (1.0 - east) * (south_west - south_east) +
           (1.0 - south) * (north_east - south_east);
}

Vec3 normal_at(const HeightField& field, Vec2 point) {
    const Box2 extent = extent_of(field);
    const auto slope_along = [&](Vec2 step) {
        const Vec2 behind = clamp(point - step, extent.low, extent.high);
        const Vec2 ahead = clamp(point + step, extent.low, extent.high);
        const double run = distance(behind, ahead);
        return run > 0.0 ? (height_at(field, ahead) - height_at(field, behind)) / run : 0.0;
    };
    return normalize(
        Vec3{-slope_along({field.cell_size.x, 0.0}), 1.0, -slope_along({0.0, field.cell_size.y})});
}

Mesh terrain_mesh(const HeightField& field) {
    const int columns = field.heights.columns();
    const int rows = field.heights.rows();
    if (columns < 2 || rows < 2) {
        return {};
    }
    Mesh mesh;
    mesh.vertices.reserve(field.heights.cells().size());
    mesh.indices.reserve(6 * field.heights.cells().size());
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 point = sample_position(field, column, row);
            const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(
                {.position = Vec3f{at_height(point, field.heights(column, row))},
                 .normal = Vec3f{normal_at(field, point)},
                 .uv = Vec2f{Vec2{column, row} / last_sample(field)}});
            if (column + 1 < columns && row + 1 < rows) {
                const std::uint32_t south = here + columns;
                mesh.indices.insert(mesh.indices.end(),
                                    {here, south, here + 1, here + 1, south, south + 1});
            }
        }
    }
    return mesh;
}

}  // namespace lipout
