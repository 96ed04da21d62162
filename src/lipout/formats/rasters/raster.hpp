#pragma once

#include <lipout/core/grid.hpp>
#include <lipout/formats/terrain_file.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// A height map as its file has it. Every reader of height maps makes one.
struct Raster {
    Grid<float> values;  ///< Row 0 is the northernmost.

    /// The value of white, where values are mere shares of an unknown height, as in a picture.
    std::optional<double> white;

    std::vector<std::string> assumptions;
    std::vector<std::string> warnings;
};

/// Throws `Error` unless a grid of this size is large enough to be ground, and within the limit.
void check_raster_size(std::string_view file, double columns, double rows);

/// The height map as ground, with its middle over the origin.
[[nodiscard]] TerrainFile terrain_from_raster(Raster raster, std::string_view file,
                                              const TerrainOptions& options);

}  // namespace lipout
