#pragma once

#include <lipout/core/units.hpp>
#include <lipout/core/vec.hpp>

#include <cstdint>

namespace lipout {

enum class WindProfile { logarithmic, uniform };

/// Swells and lulls in the wind. They depend only on the seed and `Ball::time`.
struct Gusts {
    double strength = 0.0;  ///< Standard deviation of the speed over its mean; 0.2 is usual.
    std::uint64_t seed = 0;

    bool operator==(const Gusts&) const = default;
};

struct Air {
    Vec3 wind{};  ///< Metres per second that the air moves at, 10 m above the start of the shot.
    WindProfile profile = WindProfile::logarithmic;
    Gusts gusts;
    double density = 1.1839;      ///< Kilograms per cubic metre; dry, 25 °C, sea level.
    double viscosity = 1.837e-5;  ///< Pascal seconds, at 25 °C.

    // For a ball that differs from the one that the model was fitted to.
    double drag_scale = 1.0;
    double lift_scale = 1.0;

    bool operator==(const Air&) const = default;
};

/// The weather as a forecast gives it.
struct Atmosphere {
    double temperature = kelvin_from_celsius(25.0);
    double altitude = 0.0;  ///< Metres above the sea.
    double humidity = 0.0;  ///< Relative, 0 to 1.

    bool operator==(const Atmosphere&) const = default;
};

/// `air` with the density and viscosity of that atmosphere.
[[nodiscard]] Air with_atmosphere(Air air, const Atmosphere& atmosphere);

/// The wind 10 m up at `time`, gusts included: what a flag or a wind arrow shows.
[[nodiscard]] Vec3 wind_at(const Air& air, double time);

}  // namespace lipout
