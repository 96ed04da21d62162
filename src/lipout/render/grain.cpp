#include <lipout/render/grain.hpp>

#include <lipout/core/noise.hpp>

#include <algorithm>
#include <cstdint>

namespace lipout {

Image grain_image() {
    constexpr int side = 256;
    Image image{side, side};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const auto noise = [&](int cells, int octaves, std::uint64_t seed) {
                return fractal_noise(Vec2{column, row} * (1.0 * cells / side), seed, octaves,
                                     cells);
            };
            const auto level = [](double value) {
                return static_cast<std::uint8_t>(std::clamp(128.0 + 128.0 * value, 0.0, 255.0));
            };
            const double blades = 0.6 * noise(256, 1, 1) + 0.4 * noise(96, 1, 2) +
                                  0.25 * noise(32, 1, 3) + 0.14 * noise(11, 1, 4);
            image(column, row) = {level(blades),
                                  level(0.5 * noise(6, 2, 10) + 0.55 * noise(20, 3, 30)),
                                  level(noise(32, 2, 20))};
        }
    }
    return image;
}

}  // namespace lipout
