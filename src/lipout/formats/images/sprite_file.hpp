#pragma once

#include <lipout/core/color.hpp>

#include <string_view>

namespace lipout {

/// A picture whose alpha says what is solid. One that has no alpha channel, or any if
/// `cut_background`, gets its background cut away. Throws `Error` as `decode_image` does, past
/// `most_sprite_pixels_a_side`, and if the background is all there is.
[[nodiscard]] Image decode_sprite(std::string_view bytes, std::string_view name,
                                  bool cut_background = false);

/// Of the pictures that can be read.
inline constexpr const char* picture_extensions = ".png .jpg .jpeg .bmp .tga .gif .pgm .ppm";

}  // namespace lipout
