#pragma once

#include <lipout/maps/map.hpp>

namespace lipout {

/// Reads Overpass JSON, or GeoJSON whose tags are flat in `properties`, nested under `tags`, or
/// in GDAL's `other_tags`; also with one feature a line. Throws `Error`.
[[nodiscard]] Map parse_map_json(const SourceFile& file);

}  // namespace lipout
