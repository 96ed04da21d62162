#include <lipout/presenter/ambience.hpp>

#include <lipout/shell/input.hpp>

#include <algorithm>

namespace lipout {

Requests Ambience::update(double wind_speed) {
    // Metres per second, at which the wind is loudest and no bird sings.
    constexpr double gale = 14.0;
    const double strength = std::min(wind_speed / gale, 1.0);
    Requests sounds;
    until_gust_ -= tick_seconds;
    until_bird_ -= tick_seconds * (1.0 - strength);
    if (until_gust_ < 0.0 && strength > 0.05) {
        until_gust_ = rng_.uniform(2.0, 3.2);
        sounds.emplace_back(PlaySound{Sound::wind, strength * rng_.uniform(0.3, 0.55)});
    }
    if (until_bird_ < 0.0) {
        until_bird_ = rng_.uniform(5.0, 16.0);
        const Sound song = rng_.below(3) == 0 ? Sound::dove : Sound::warbler;
        sounds.emplace_back(PlaySound{song, rng_.uniform(0.08, 0.25)});
    }
    return sounds;
}

}  // namespace lipout
