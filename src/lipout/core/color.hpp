#pragma once

#include <lipout/core/grid.hpp>

#include <cstdint>

namespace lipout {

/// An sRGB colour with straight alpha.
struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;
};

/// Row 0 is the top of the picture.
using Image = Grid<Color>;

/// The colour written 0xRRGGBB, with an `opacity` from 0 to 1.
[[nodiscard]] constexpr Color rgb(std::uint32_t hex, double opacity = 1.0) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), static_cast<std::uint8_t>(255.0 * opacity)};
}

/// `from` at a `share` of 0, `to` at 1.
[[nodiscard]] constexpr Color blend(Color from, Color to, double share) {
    const auto channel = [share](int a, int b) {
        return static_cast<std::uint8_t>(a + (b - a) * share);
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

/// The colour with its alpha multiplied by `opacity`, 0 to 1.
[[nodiscard]] constexpr Color faded(Color color, double opacity) {
    color.alpha = static_cast<std::uint8_t>(color.alpha * opacity);
    return color;
}

}  // namespace lipout
