#pragma once

#include <lipout/maps/map.hpp>

namespace lipout {

/// Reads the binary form of OpenStreetMap data, which needs GDAL. Throws `Error`.
[[nodiscard]] Map parse_osm_pbf(const SourceFile& file, const Progress& progress = {});

}  // namespace lipout
