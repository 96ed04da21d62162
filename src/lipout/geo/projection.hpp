#pragma once

#include <lipout/core/units.hpp>
#include <lipout/core/vec.hpp>

#include <fmt/core.h>

#include <functional>
#include <string>

namespace lipout {

/// Longitude and latitude in degrees, as maps and GPS give them.
inline constexpr const char* wgs84 = "EPSG:4326";

/// Metres, of the Earth taken as a sphere.
inline constexpr double earth_radius = 6'371'000.0;

/// Metres round the equator, which is the width of the world on a web map.
inline constexpr double web_mercator_width = 2.0 * pi * 6'378'137.0;

/// Metres east and north of `centre`, a point of `wgs84`, by transverse Mercator.
[[nodiscard]] inline std::string local_system(Vec2 centre) {
    return fmt::format("+proj=tmerc +lon_0={:.5f} +lat_0={:.5f} +datum=WGS84", centre.x, centre.y);
}

/// A change of coordinate system, for one thread at a time. Points are (east, north) or (longitude,
/// latitude), whatever order the systems define, and not finite where a system does not reach.
struct Projection {
    std::function<Vec2(Vec2)> forward;
    std::function<Vec2(Vec2)> inverse;
};

}  // namespace lipout
