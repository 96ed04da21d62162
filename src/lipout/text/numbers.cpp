#include <lipout/text/numbers.hpp>

#include <lipout/text/strings.hpp>

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>
#include <cmath>

namespace lipout {
namespace {

/// `from_chars` takes a minus sign but not a plus.
std::string_view without_plus(std::string_view text) {
    return text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
}

}  // namespace

std::optional<double> take_number(std::string_view& text) {
    const std::string_view digits = without_plus(text);
    double number = 0.0;
    // Unlike the standard's, which libc++ lacks, it gives 0 or infinity for a number out of range.
    const auto [end, problem] =
        fast_float::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (problem == std::errc::invalid_argument) {
        return std::nullopt;
    }
    text.remove_prefix(end - text.data());
    return number;
}

std::optional<double> parse_number(std::string_view text) {
    text = trim(text);
    const std::optional<double> number = take_number(text);
    return number && text.empty() && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<long long> parse_integer(std::string_view text) {
    text = without_plus(trim(text));
    long long number = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (problem != std::errc{} || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return number;
}

double rounded(double value, int decimals) {
    double scale = 1.0;
    for (int place = 0; place < decimals; ++place) {
        scale *= 10.0;
    }
    return std::round(value * scale) / scale + 0.0;
}

void append_number(double value, int decimals, std::string& text) {
    std::array<char, 400> digits;  // The longest double has 309 before its point.
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size(),
                                    rounded(value, decimals), std::chars_format::fixed)
                          .ptr;
    text.append(digits.data(), end);
}

}  // namespace lipout
