#pragma once

#include <lipout/formats/rasters/raster.hpp>

namespace lipout {

/// Reads a picture whose brightness is height. Throws `Error`.
[[nodiscard]] Raster parse_height_picture(const SourceFile& file, const Progress& progress = {});

}  // namespace lipout
