#include <lipout/formats/rasters/raster.hpp>

#include <lipout/core/error.hpp>

#include <algorithm>
#include <utility>

namespace lipout {
namespace {

// With these, a picture of 256 pixels a side holds a par 4 among low hills.
constexpr double usual_cell_size = 2.0;
constexpr double usual_height_a_width = 0.08;

}  // namespace

void check_raster_size(std::string_view file, double columns, double rows) {
    if (!(columns >= 2.0 && rows >= 2.0)) {
        fail(file, "has {} x {} cells, but a height map needs at least 2 x 2", columns, rows);
    }
    if (std::max(columns, rows) > most_cells_a_side) {
        fail(file, "has {} x {} cells, but the limit is {} a side", columns, rows,
             most_cells_a_side);
    }
}

TerrainFile terrain_from_raster(Raster raster, std::string_view file,
                                const TerrainOptions& options) {
    const int columns = raster.values.columns();
    const int rows = raster.values.rows();
    check_raster_size(file, columns, rows);
    TerrainFile result{.warnings = std::move(raster.warnings)};
    TerrainFacts& facts = result.facts;
    facts.assumptions = std::move(raster.assumptions);

    const double scale = options.scale.value_or(1.0);
    const Vec2 cell_size(scale * usual_cell_size);
    const Vec2 size = cell_size * Vec2(columns - 1, rows - 1);
    const double height = usual_height_a_width * std::max(size.x, size.y);
    for (float& value : raster.values.cells()) {
        value = static_cast<float>(value * height / raster.white.value_or(height));
    }
    const auto [lowest, highest] = std::ranges::minmax(raster.values.cells());
    facts.cells = {.columns = columns, .rows = rows, .lowest = lowest, .highest = highest};
    facts.size = at_height(size, highest - lowest);
    facts.triangles = std::size_t{2} * (columns - 1) * (rows - 1);
    if (facts.triangles > most_triangles) {
        fail(file, "makes more than the limit of {} million triangles", most_triangles / 1'000'000);
    }

    HeightField field{
        .heights = std::move(raster.values), .corner = -size / 2.0, .cell_size = cell_size};
    result.terrain.parts.push_back({.mesh = terrain_mesh(field)});
    result.terrain.field = std::move(field);
    return result;
}

}  // namespace lipout
