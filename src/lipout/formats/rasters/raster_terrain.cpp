#include <lipout/core/error.hpp>
#include <lipout/formats/rasters/mending.hpp>
#include <lipout/formats/rasters/raster.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lipout {
namespace {

/// Puts the northernmost row first and the westernmost column first.
void turn_north_up(Grid<float>& values, const Georeference& place) {
    if (place.row_step.y > 0.0) {
        std::ranges::reverse(values.cells());  // This turns the columns round as well.
    }
    if ((place.row_step.y > 0.0) != (place.column_step.x < 0.0)) {
        for (int row = 0; row < values.rows(); ++row) {
            std::reverse(&values(0, row), &values(0, row) + values.columns());
        }
    }
}

Grid<float> cropped(const Grid<float>& values, const Crop& crop, std::string_view file) {
    if (crop.columns < 2 || crop.rows < 2 || !values.contains(crop.column, crop.row) ||
        crop.columns > values.columns() - crop.column || crop.rows > values.rows() - crop.row) {
        fail(file,
             "--crop asks for {} x {} cells from {},{}, but needs 2 x 2 or more within the file's "
             "{} x {}",
             crop.columns, crop.rows, crop.column, crop.row, values.columns(), values.rows());
    }
    Grid<float> part(crop.columns, crop.rows);
    for (int row = 0; row < crop.rows; ++row) {
        std::copy_n(&values(crop.column, crop.row + row), crop.columns, &part(0, row));
    }
    return part;
}

std::size_t grid_triangles(int columns, int rows) {
    return std::size_t{2} * (columns - 1) * (rows - 1);
}

/// The same ground with as many cells as the budget allows.
HeightField coarsened(const HeightField& field) {
    const Vec2 cells(field.heights.columns() - 1, field.heights.rows() - 1);
    const Vec2 fewer = glm::max(
        glm::floor(cells * std::sqrt(height_map_triangle_budget / (2.0 * cells.x * cells.y))), 1.0);
    HeightField coarse{.heights = {static_cast<int>(fewer.x) + 1, static_cast<int>(fewer.y) + 1},
                       .corner = field.corner,
                       .cell_size = field.cell_size * cells / fewer};
    for (int row = 0; row < coarse.heights.rows(); ++row) {
        for (int column = 0; column < coarse.heights.columns(); ++column) {
            coarse.heights(column, row) =
                static_cast<float>(height_at(field, sample_position(coarse, column, row)));
        }
    }
    return coarse;
}

double greatest_difference(const HeightField& fine, const HeightField& coarse,
                           const Progress& progress) {
    double greatest = 0.0;
    for (int row = 0; row < fine.heights.rows(); ++row) {
        report_progress(progress, "Simplifying the ground",
                        static_cast<double>(row) / fine.heights.rows());
        for (int column = 0; column < fine.heights.columns(); ++column) {
            const double height = height_at(coarse, sample_position(fine, column, row));
            greatest = std::max(greatest, std::abs(height - fine.heights(column, row)));
        }
    }
    return greatest;
}

void fill_and_tell(Grid<float>& values, std::string_view file, TerrainFacts& facts) {
    const auto gaps =
        std::ranges::count_if(values.cells(), [](float value) { return std::isnan(value); });
    if (gaps == std::ssize(values.cells())) {
        fail(file, "has no cell with a height within --crop");
    }
    if (gaps > 0) {
        fill_gaps(values);
        facts.assumptions.push_back(
            fmt::format("{} cells have no data, and are filled from those around them", gaps));
    }
}

void smooth_and_tell(HeightField& field, double step, TerrainFacts& facts) {
    constexpr double slightest_felt = 0.002;  // As a slope.
    if (step > slightest_felt * field.cell_size.x) {
        smooth_terraces(field.heights, step);
        facts.assumptions.push_back(
            fmt::format("the file's steps of {:.3g} m are rounding, and are smoothed away", step));
    }
}

}  // namespace

TerrainFile terrain_from_raster(Raster raster, const TerrainOptions& options,
                                const Progress& progress) {
    const std::string& file = raster.name;
    report_progress(progress, "Shaping the ground", 0.0);
    Heights heights = take_heights(raster, options);
    const TerrainFacts::Cells& cells = heights.cells;
    const Vec2 spans = Vec2(cells.columns, cells.rows) - (raster.cells_are_areas ? 0.0 : 1.0);
    TerrainFile result{
        .facts = {.format = std::string(raster.format),
                  .triangles = grid_triangles(cells.columns, cells.rows),
                  .size = at_height(spans * heights.cell_size, cells.highest - cells.lowest),
                  .cells = cells,
                  .assumptions = std::move(raster.assumptions)},
        .warnings = std::move(raster.warnings)};

    HeightField field{.heights = std::move(heights.values), .cell_size = heights.cell_size};
    if (heights.place) {
        turn_north_up(field.heights, *heights.place);
        result.facts.is_above_sea = !options.height && !options.scale;
    }
    if (options.crop) {
        field.heights = cropped(field.heights, *options.crop, file);
    }
    field.corner =
        -field.cell_size * Vec2(field.heights.columns() - 1, field.heights.rows() - 1) / 2.0;
    fill_and_tell(field.heights, file, result.facts);

    if (grid_triangles(field.heights.columns(), field.heights.rows()) >
        height_map_triangle_budget) {
        HeightField coarse = coarsened(field);
        smooth_and_tell(coarse, heights.step, result.facts);
        result.facts.height_error = greatest_difference(field, coarse, progress);
        result.warnings.push_back(fmt::format(
            "simplified to {} x {} cells, with a greatest height error of {:.3g} m; --crop takes a "
            "part in full",
            coarse.heights.columns(), coarse.heights.rows(), *result.facts.height_error));
        field = std::move(coarse);
    } else {
        smooth_and_tell(field, heights.step, result.facts);
    }
    result.terrain.parts.push_back({.mesh = terrain_mesh(field)});
    result.terrain.field = std::move(field);
    return result;
}

}  // namespace lipout
