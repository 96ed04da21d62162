#pragma once

#include <cstdint>
#include <vector>

namespace lipout {

enum class Sound : std::uint8_t {
    click,
    wood,
    iron,
    putt,
    turf,
    sand,
    knock,
    splash,
    cup,
    applause,
    cheer,
    groan,
    fanfare,
    wind,
    warbler,
    dove
};

inline constexpr int sound_count = static_cast<int>(Sound::dove) + 1;
inline constexpr int sound_sample_rate = 44'100;  ///< Hertz.

/// The sound as mono samples from -1 to 1, made from tones and filtered noise.
[[nodiscard]] std::vector<float> synthesise(Sound sound);

}  // namespace lipout
