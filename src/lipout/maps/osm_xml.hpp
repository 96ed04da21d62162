#pragma once

#include <lipout/maps/map.hpp>

namespace lipout {

inline constexpr int deepest_map_xml = 64;  ///< Levels of elements.

/// Reads OSM XML as the web site, Overpass, JOSM and osmium write it. Throws `Error`.
[[nodiscard]] Map parse_osm_xml(const SourceFile& file, const Progress& progress = {});

}  // namespace lipout
