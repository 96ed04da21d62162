#pragma once

#include <lipout/formats/rasters/raster.hpp>

namespace lipout {

/// Reads an Esri ASCII grid, and the .prj beside it if there is one. Throws `Error`.
[[nodiscard]] Raster parse_ascii_grid(const SourceFile& file, const Progress& progress = {});

/// Reads lines of x, y and height that lie on a regular grid, in any order and with any left out.
/// They may be parted by spaces, commas or semicolons, under lines of headings. Throws `Error`.
[[nodiscard]] Raster parse_xyz_grid(const SourceFile& file, const Progress& progress = {});

}  // namespace lipout
