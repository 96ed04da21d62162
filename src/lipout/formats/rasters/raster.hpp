#pragma once

#include <lipout/core/grid.hpp>
#include <lipout/formats/terrain_file.hpp>

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

inline constexpr float no_data = std::numeric_limits<float>::quiet_NaN();
inline constexpr std::string_view reading_heights = "Reading the height map";

/// Where the cells of a raster lie, in the (east, north) of its own coordinate system.
struct Georeference {
    Vec2 first{};  ///< The middle of cell (0, 0).
    Vec2 column_step{1.0, 0.0};
    Vec2 row_step{0.0, -1.0};
    std::string system;          ///< For `Projection`; empty if the file does not say.
    std::optional<double> unit;  ///< Metres in one unit, if the file says so apart from `system`.

    [[nodiscard]] Vec2 position_of(Vec2 cell) const {
        return first + cell.x * column_step + cell.y * row_step;
    }

    [[nodiscard]] Vec2 cell_at(Vec2 position) const {
        return Vec2(cross_2d(position - first, row_step), cross_2d(column_step, position - first)) /
               cross_2d(column_step, row_step);
    }
};

/// A height map as its file has it. Every reader of height maps makes one.
struct Raster {
    Grid<float> values;  ///< `no_data` where the file has none.

    /// The value of white, where values are mere shares of an unknown height, as in a picture.
    std::optional<double> white;
    std::optional<double> height_unit;  ///< Metres in one unit of `values`, if the file says.
    std::optional<Georeference> place;
    bool cells_are_areas = false;  ///< Rather than points; the ground is then one cell wider.

    std::vector<std::string> assumptions;
    std::vector<std::string> warnings;
};

/// Throws `Error` unless a grid of this size is large enough to be ground, and within the limit.
void check_raster_size(std::string_view file, double columns, double rows);

/// The text of the .prj file beside `file`; empty if there is none.
[[nodiscard]] std::string system_beside(const SourceFile& file);

/// What a world file (.tfw, .pgw, .wld) beside `file` says, if there is one.
[[nodiscard]] std::optional<Georeference> world_file_beside(const SourceFile& file);

/// Reads a height map of any format. Throws `Error`.
[[nodiscard]] Raster parse_raster(const SourceFile& file, const Progress& progress = {});

/// A raster in metres.
struct Heights {
    Grid<float> values;  ///< `no_data` where there is none, and also where it only seems to be 0.
    Vec2 cell_size{};
    double step = 0.0;  ///< Between the heights that the file can hold; 0 if it has fractions.
    std::optional<Georeference> place;
    TerrainFacts::Cells cells;
};

/// Works out the units, adding what it assumes to `raster`, whose values it takes. Throws `Error`
/// if no cell has data or the sizes make no sense.
[[nodiscard]] Heights take_heights(Raster& raster, std::string_view file,
                                   const TerrainOptions& options);

/// The height map as ground, with north at -Z and its middle over the origin.
[[nodiscard]] TerrainFile terrain_from_raster(Raster raster, std::string_view file,
                                              const TerrainOptions& options,
                                              const Progress& progress);

}  // namespace lipout
