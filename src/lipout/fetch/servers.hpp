#pragma once

#include <string>
#include <string_view>

namespace lipout {

inline constexpr std::string_view public_map_server = "https://overpass-api.de/api/interpreter";
inline constexpr std::string_view public_tile_server =
    "https://tiles.mapterhorn.com/{z}/{x}/{y}.webp";
inline constexpr std::string_view public_survey_server =
    "https://elevation.nationalmap.gov/arcgis/rest/services/3DEPElevation/ImageServer/exportImage";

/// Whom to ask. Nobody is asked in place of one that is empty.
struct Servers {
    std::string map;     ///< An Overpass interpreter.
    std::string tiles;   ///< Terrarium tiles: a template with {z}, {x} and {y}.
    std::string survey;  ///< The image service of USGS 3DEP, for the United States.
};

/// The public servers, but for those that are given. A tile server gives all the heights.
[[nodiscard]] Servers public_servers_or(std::string_view map, std::string_view tiles);

/// Whether it is an http or https URL.
[[nodiscard]] bool is_map_server(std::string_view url);

/// The same, with {z}, {x} and {y} after its host.
[[nodiscard]] bool is_tile_server(std::string_view url);

// Each throws an `Error` about `where` unless the URL is such a one.
void check_map_server(std::string_view url, std::string_view where);
void check_tile_server(std::string_view url, std::string_view where);

}  // namespace lipout
