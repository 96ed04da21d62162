#pragma once

#include <numbers>

namespace lipout {

inline constexpr double pi = std::numbers::pi;

/// Each unit's size in SI. Multiply on the way in (`171 * unit::mph`); divide on the way out.
namespace unit {
inline constexpr double degree = pi / 180.0;
inline constexpr double rpm = 2.0 * pi / 60.0;
inline constexpr double inch = 0.0254;
inline constexpr double foot = 0.3048;
inline constexpr double yard = 0.9144;
inline constexpr double mph = 0.44704;
inline constexpr double km_per_hour = 1.0 / 3.6;
}  // namespace unit

[[nodiscard]] constexpr double kelvin_from_celsius(double celsius) {
    return celsius + 273.15;
}

[[nodiscard]] constexpr double celsius_from_fahrenheit(double fahrenheit) {
    return (fahrenheit - 32.0) / 1.8;
}

/// The units in which figures are shown to people.
enum class Units { imperial, metric };

}  // namespace lipout
