#pragma once

#include <lipout/core/grid.hpp>
#include <lipout/formats/terrain_file.hpp>
#include <lipout/geo/raster.hpp>

#include <optional>
#include <span>

namespace lipout {

/// Reads a height map of any format, or several tiles as one. Given the points of `wgs84` that are
/// `needed`, it may leave out what lies far from them. Throws `Error`.
[[nodiscard]] Raster parse_raster(std::span<const SourceFile> files,
                                  const TerrainOptions& options = {}, const Progress& progress = {},
                                  std::span<const Vec2> needed = {});

/// Bilinear among the cells that have data; past the border, the border's.
[[nodiscard]] float height_in(const Grid<float>& values, Vec2 cell);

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
[[nodiscard]] Heights take_heights(Raster& raster, const TerrainOptions& options);

/// The height map as ground, with north at -Z and its middle over the origin.
[[nodiscard]] TerrainFile terrain_from_raster(Raster raster, const TerrainOptions& options,
                                              const Progress& progress);

}  // namespace lipout
