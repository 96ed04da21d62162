#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace lipout {
namespace {

bool is_white_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

char small_letter(char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a')
                                                : character;
}

}  // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view no_break_space = "\u00A0";
    while (!text.empty()) {
        if (is_white_space(text.front())) {
            text.remove_prefix(1);
        } else if (is_white_space(text.back())) {
            text.remove_suffix(1);
        } else if (text.starts_with(no_break_space)) {
            text.remove_prefix(no_break_space.size());
        } else if (text.ends_with(no_break_space)) {
            text.remove_suffix(no_break_space.size());
        } else {
            break;
        }
    }
    return text;
}

std::string lowercase(std::string_view text) {
    std::string small(text);
    std::ranges::transform(small, small.begin(), small_letter);
    return small;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, small_letter, small_letter);
}

bool is_among(std::string_view word, std::string_view words) {
    for (std::string_view next = take_word(words); !next.empty(); next = take_word(words)) {
        if (equal_ignoring_case(word, next)) {
            return true;
        }
    }
    return false;
}

bool has_extension(std::string_view name, std::string_view extensions) {
    return is_among(name.substr(std::min(name.rfind('.'), name.size())), extensions);
}

std::string count_text(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view take_word(std::string_view& text) {
    const auto first = std::find_if_not(text.begin(), text.end(), is_white_space);
    const auto last = std::find_if(first, text.end(), is_white_space);
    text = {last, text.end()};
    return {first, last};
}

}  // namespace lipout
