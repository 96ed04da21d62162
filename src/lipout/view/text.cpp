#include <lipout/view/text.hpp>

#include <lipout/view/typeface.hpp>

#include <algorithm>
#include <cstddef>

namespace lipout {
namespace {

/// How many bytes of whole characters from the start of the text fit in `width` pixels.
std::size_t bytes_that_fit(std::string_view text, const TextStyle& style, double width) {
    for (Pen pen{text, style}; !pen.done();) {
        const std::size_t before = pen.bytes_read();
        pen.advance();
        if (pen.x() > width) {
            return before;
        }
    }
    return text.size();
}

std::string_view without_trailing_spaces(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \r") + 1);
}

void wrap_paragraph(std::string_view rest, const TextStyle& style, double width,
                    std::vector<std::string>& lines) {
    do {
        std::size_t end = bytes_that_fit(rest, style, width);
        if (end < rest.size()) {
            const std::size_t space = rest.rfind(' ', end);
            if (space != std::string_view::npos && space > 0) {
                end = space;
            } else if (end == 0) {
                Pen pen{rest, style};
                pen.advance();
                end = pen.bytes_read();
            }
        }
        lines.emplace_back(without_trailing_spaces(rest.substr(0, end)));
        rest.remove_prefix(std::min(rest.find_first_not_of(' ', end), rest.size()));
    } while (!rest.empty());
}

}  // namespace

double text_width(std::string_view text, const TextStyle& style) {
    Pen pen{text, style};
    while (!pen.done()) {
        pen.advance();
    }
    return pen.x();
}

std::string shorten_text(std::string_view text, const TextStyle& style, double width) {
    if (bytes_that_fit(text, style, width) == text.size()) {
        return std::string{text};
    }
    constexpr std::string_view ellipsis = "…";
    const double room = width - text_width(ellipsis, style);
    if (room < 0.0) {
        return {};
    }
    const std::string_view start = text.substr(0, bytes_that_fit(text, style, room));
    return std::string{without_trailing_spaces(start)}.append(ellipsis);
}

std::vector<std::string> wrap_text(std::string_view text, const TextStyle& style, double width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        wrap_paragraph(without_trailing_spaces(text.substr(0, end)), style, width, lines);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

}  // namespace lipout
