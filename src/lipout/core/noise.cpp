#include <lipout/core/noise.hpp>

#include <lipout/core/rng.hpp>

namespace lipout {

double value_noise(Vec2 point, std::uint64_t seed, int period) {
    const Vec2 cell = floor(point);
    const auto corner = [&](Vec2 offset) {
        const Vec2 place = period > 0 ? mod(cell + offset, 1.0 * period) : cell + offset;
        const auto column = static_cast<std::uint64_t>(static_cast<std::int64_t>(place.x));
        const auto row = static_cast<std::uint64_t>(static_cast<std::int64_t>(place.y));
        return Rng{seed, (column << 32) + row}.uniform(-1.0, 1.0);
    };
    const Vec2 share = smoothstep(0.0, 1.0, point - cell);
    return glm::mix(glm::mix(corner({0.0, 0.0}), corner({1.0, 0.0}), share.x),
                    glm::mix(corner({0.0, 1.0}), corner({1.0, 1.0}), share.x), share.y);
}

double fractal_noise(Vec2 point, std::uint64_t seed, int octaves, int period) {
    double sum = 0.0;
    double total_strength = 0.0;
    for (int octave = 0; octave < octaves; ++octave) {
        const double frequency = 1 << octave;
        sum += value_noise(point * frequency, seed + octave, period << octave) / frequency;
        total_strength += 1.0 / frequency;
    }
    return sum / total_strength;
}

}  // namespace lipout
