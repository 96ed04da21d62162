#pragma once

#include <lipout/formats/rasters/raster.hpp>

namespace lipout {

/// Reads bare 16-bit heights, as Unity and World Machine write them. With no header to go by, the
/// byte order and the length of a row are those that make the ground smooth. Throws `Error`.
[[nodiscard]] Raster parse_raw_heights(const SourceFile& file, const Progress& progress = {});

/// Reads an SRTM tile, whose name, such as N50E006.hgt, says where it lies. Throws `Error`.
[[nodiscard]] Raster parse_srtm_tile(const SourceFile& file, const Progress& progress = {});

}  // namespace lipout
