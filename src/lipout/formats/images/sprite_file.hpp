#pragma once

#include <lipout/core/color.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// A picture whose alpha says what is solid. One that has no alpha channel, or any if
/// `cut_background`, gets its background cut away. Throws `Error` as `decode_image` does, past
/// `most_sprite_pixels_a_side`, and if the background is all there is.
[[nodiscard]] Image decode_sprite(std::string_view bytes, std::string_view name,
                                  bool cut_background = false);

/// Of the pictures that can be read, in lower case with the dot.
[[nodiscard]] std::vector<std::string> picture_extensions();

/// Whether the extension, in any letter case, is that of a picture which can be read.
[[nodiscard]] bool is_picture_file(std::string_view name);

}  // namespace lipout
