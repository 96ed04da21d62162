#pragma once

#include <lipout/core/color.hpp>
#include <lipout/view/font.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace lipout {

// Text is UTF-8, set in Inter. A character that no font has, a control character and a byte that is
// not UTF-8 each show as an empty box.

enum class Align { left, centre, right };

struct TextStyle {
    double size = 16.0;  ///< Height of the em in pixels. It is rounded a little, to stay crisp.
    Color color{};
    Align align = Align::left;
    Weight weight = Weight::regular;
};

/// Width in pixels of one line.
[[nodiscard]] double text_width(std::string_view text, const TextStyle& style);

/// The text if it fits in `width` pixels, or else as much of its start as fits with "…" after it.
[[nodiscard]] std::string shorten_text(std::string_view text, const TextStyle& style, double width);

/// Lines of at most `width` pixels, broken at newlines and spaces, and inside a word only when it
/// would not fit on a line of its own.
[[nodiscard]] std::vector<std::string> wrap_text(std::string_view text, const TextStyle& style,
                                                 double width);

}  // namespace lipout
