#pragma once

#include <lipout/core/vec.hpp>

#include <cstdint>

namespace lipout {

/// Smooth random values from -1 to 1 that change over about one unit. With a `period` above 0 they
/// repeat after that many units along both axes.
[[nodiscard]] double value_noise(Vec2 point, std::uint64_t seed, int period = 0);

/// The same with finer detail: each of the `octaves` is half the size and strength of the last.
[[nodiscard]] double fractal_noise(Vec2 point, std::uint64_t seed, int octaves, int period = 0);

}  // namespace lipout
