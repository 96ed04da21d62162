#pragma once

#include <lipout/core/vec.hpp>

#include <string>

// A place is (longitude, latitude) in degrees. A box of places may run past ±180°.

namespace lipout {

/// Metres in a degree east and a degree north, on a round Earth.
[[nodiscard]] Vec2 degree_size(double latitude);

/// The same place, with its longitude within 180° of that of `other`.
[[nodiscard]] Vec2 unwrapped(Vec2 place, Vec2 other);

/// With a margin of so many metres on each side.
[[nodiscard]] Box2 widened(const Box2& places, double metres);

/// Such as "36.5686, -121.9505": the latitude first, as people write it.
[[nodiscard]] std::string place_text(Vec2 place);

}  // namespace lipout
