#pragma once

#include <lipout/core/vec.hpp>

namespace lipout {

enum class WindProfile { logarithmic, uniform };

struct Air {
    Vec3 wind{};  ///< Metres per second that the air moves at, 10 m above the start of the shot.
    WindProfile profile = WindProfile::logarithmic;
    double density = 1.1839;      ///< Kilograms per cubic metre; dry, 25 °C, sea level.
    double viscosity = 1.837e-5;  ///< Pascal seconds, at 25 °C.

    bool operator==(const Air&) const = default;
};

}  // namespace lipout
