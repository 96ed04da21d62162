#pragma once

#include <lipout/course/course.hpp>

#include <string>

// The sun of an early summer's day, in either hemisphere. Hours are solar: it is highest at 12.

namespace lipout {

struct Daylight {
    double hour = 15.75;
    bool overcast = false;

    bool operator==(const Daylight&) const = default;
};

/// In degrees north: its own, or else the one that is usual for its climate.
[[nodiscard]] double latitude_of(const Course& course);

/// The hour at which the sun has just cleared the horizon. Dusk is as long before midnight.
[[nodiscard]] double dawn_at(double latitude);

/// Towards the sun, of unit length. An hour of the night is taken as dawn or dusk.
[[nodiscard]] Vec3 sun_direction(double latitude, double hour);

/// "06:30".
[[nodiscard]] std::string clock_text(double hour);

}  // namespace lipout
