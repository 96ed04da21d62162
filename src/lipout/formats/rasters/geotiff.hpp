#pragma once

#include <lipout/formats/rasters/raster.hpp>

namespace lipout {

/// Reads the first band of a GeoTIFF, with its place, its units, and GDAL's no-data value, scale
/// and offset. A TIFF of whole numbers that lies nowhere is read as a picture is. Throws `Error`.
[[nodiscard]] Raster parse_geotiff(const SourceFile& file, const Progress& progress = {});

}  // namespace lipout
