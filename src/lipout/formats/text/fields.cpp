#include <lipout/formats/text/fields.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {

std::optional<double> take_field(std::string_view& text) {
    skip_space(text);
    std::string_view rest = text;
    std::optional<double> number = take_number(rest);
    if (number && !rest.empty() && static_cast<unsigned char>(rest.front()) > ' ') {
        rest = text;
        std::string word(take_word(rest));
        std::replace(word.begin(), word.end(), ',', '.');
        number = parse_number(word);
    }
    if (number) {
        text = rest;
    }
    return number;
}

Vec3 take_position(std::string_view& text, std::string_view file, std::size_t line) {
    Vec3 position{};
    for (int axis = 0; axis < 3; ++axis) {
        std::string_view word = text;
        const std::optional<double> number = take_field(text);
        if (!number || !std::isfinite(*number)) {
            word = take_word(word);
            fail(at_line(file, line), "a vertex has {}, but needs three finite numbers",
                 word.empty() ? fmt::format("{} numbers", axis)
                              : fmt::format("\"{}\"", excerpt(word)));
        }
        position[axis] = *number;
    }
    return position;
}

bool ends_in_mid_line(std::string_view text) {
    return !text.empty() && !text.ends_with('\n') && !text.ends_with('\r');
}

}  // namespace lipout
