#include <lipout/fetch/globe.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/core/units.hpp>
#include <lipout/geo/projection.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace lipout {

Vec2 degree_size(double latitude) {
    constexpr double narrowest = 0.01;  // So that a box at a pole does not go round the world.
    return earth_radius * unit::degree *
           Vec2(std::max(portable::cos(latitude * unit::degree), narrowest), 1.0);
}

Vec2 unwrapped(Vec2 place, Vec2 other) {
    return {other.x + std::remainder(place.x - other.x, 360.0), place.y};
}

Box2 widened(const Box2& places, double metres) {
    const Vec2 margin = metres / degree_size(places.centre().y);
    Box2 wider{places.low - margin, places.high + margin};
    wider.low.y = std::max(wider.low.y, -90.0);
    wider.high.y = std::min(wider.high.y, 90.0);
    return wider;
}

std::string place_text(Vec2 place) {
    return fmt::format("{:.4f}, {:.4f}", place.y, unwrapped(place, {}).x);
}

}  // namespace lipout
