#pragma once

#include <lipout/core/color.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace lipout {

inline constexpr int most_pixels_a_side = 16'384;

/// A PNG, JPEG, BMP, TGA, GIF, PGM or PPM of any depth, as 8-bit RGBA. `name` is for messages.
/// Throws `Error` if it is broken, cut off, or more than `most_a_side` pixels wide or tall.
[[nodiscard]] Image decode_image(std::string_view bytes, std::string_view name,
                                 int most_a_side = most_pixels_a_side);

/// How many pixels `decode_image` would give, by the header alone. Throws `Error` as that does.
[[nodiscard]] std::size_t pixel_count(std::string_view bytes, std::string_view name,
                                      int most_a_side);

/// The brightness of a picture with every bit that the file has.
struct GreyImage {
    Grid<std::uint16_t> levels;  ///< 0 is black and 65,535 white, whatever the depth.
    Grid<std::uint8_t> opaque;   ///< 0 where a pixel is wholly transparent; empty if none is.
    bool colored = false;        ///< Red, green and blue differ plainly in many pixels.
};

/// Reads what `decode_image` reads.
[[nodiscard]] GreyImage decode_grey_image(std::string_view bytes, std::string_view name);

/// The bytes of a PNG file. It has an alpha channel only if a pixel needs one.
[[nodiscard]] std::string encode_png(const Image& image);

}  // namespace lipout
