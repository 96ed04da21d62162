#pragma once

#include <lipout/core/color.hpp>

namespace lipout {

/// Metres after which every pattern that the shaders lay over the world repeats.
inline constexpr double grain_period = 960.0;

/// Noise that tiles, with a mean of one half: blades of grass in red, soft patches in green and
/// ripples in blue.
[[nodiscard]] Image grain_image();

}  // namespace lipout
