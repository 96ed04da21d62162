#include <lipout/fetch/coordinates.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <vector>

namespace lipout {
namespace {

/// A number, a comma, a degree sign or one of "nsew".
struct CoordinateToken {
    static constexpr char number = '0';
    static constexpr char degrees = 'd';

    char kind = number;
    double value = 0.0;

    [[nodiscard]] bool is_letter() const {
        return kind != number && kind != degrees && kind != ',';
    }
};

using CoordinateTokens = std::span<const CoordinateToken>;

bool is_figure(char each) {
    return each >= '0' && each <= '9';
}

/// In lower-case ASCII, with '*' for a degree sign, and spaces for the marks that say nothing.
std::string plain_coordinates(std::string_view text) {
    constexpr std::u32string_view silent = U"'\"′″‘’“”´`:()[]\t\n\r\u00A0\u2009\u202F\u200E";
    std::string plain;
    while (!text.empty()) {
        const char32_t each = take_character(text);
        if (silent.find(each) != std::u32string_view::npos) {
            plain += ' ';
        } else if (each == U'°' || each == U'º' || each == U'˚') {
            plain += '*';
        } else if (each == U'−' || each == U'–') {
            plain += '-';
        } else {
            plain += each < 0x80 ? static_cast<char>(each) : '?';
        }
    }
    return lowercase(plain);
}

/// As in "50,0579; 5,9981". One such comma alone parts two whole numbers.
std::string with_decimal_points(const std::string& text) {
    std::string pointed = text;
    for (std::size_t i = 1; i + 1 < text.size(); ++i) {
        if (text[i] == ',' && is_figure(text[i - 1]) && is_figure(text[i + 1])) {
            pointed[i] = '.';
        }
    }
    return std::ranges::count(text, '.') == 0 && std::ranges::count(pointed, '.') == 2 ? pointed
                                                                                       : text;
}

/// Empty if the text holds anything else.
std::vector<CoordinateToken> coordinate_tokens(std::string_view text) {
    std::vector<CoordinateToken> tokens;
    while (!(text = trim(text)).empty()) {
        const char first = text.front();
        std::size_t size = 1;
        if (first == ',' || first == ';' || first == '/') {
            tokens.push_back({','});
        } else if (first == '*') {
            tokens.push_back({CoordinateToken::degrees});
        } else if (is_among(text.substr(0, 1), "n s e w")) {
            tokens.push_back({first});
        } else {
            // An "e" is east here, and no exponent.
            size = std::min(text.find_first_not_of("0123456789.", 1), text.size());
            const std::optional<double> value = parse_number(text.substr(0, size));
            if (!value) {
                return {};
            }
            tokens.push_back({CoordinateToken::number, *value});
        }
        text.remove_prefix(size);
    }
    return tokens;
}

/// The index of the token with which the second angle starts.
std::size_t second_angle_at(CoordinateTokens tokens) {
    std::vector<std::size_t> commas;
    std::vector<std::size_t> letters;
    std::vector<std::size_t> degrees;
    std::vector<std::size_t> numbers;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const char kind = tokens[i].kind;
        (kind == ','                        ? commas
         : kind == CoordinateToken::degrees ? degrees
         : kind == CoordinateToken::number  ? numbers
                                            : letters)
            .push_back(i);
    }
    if (!commas.empty()) {
        return commas.front();
    }
    if (letters.size() == 2) {
        return letters.front() == 0 ? letters.back() : letters.front() + 1;
    }
    if (degrees.size() == 2) {
        return degrees.back() - 1;
    }
    const bool is_even = !numbers.empty() && numbers.size() % 2 == 0;
    return degrees.empty() && is_even ? numbers[numbers.size() / 2] : 0;
}

struct CompassAngle {
    double degrees = 0.0;
    char letter = 0;

    [[nodiscard]] bool is_latitude() const { return letter == 'n' || letter == 's'; }
    [[nodiscard]] bool is_longitude() const { return letter == 'e' || letter == 'w'; }
};

/// From degrees, then perhaps minutes and seconds, and a sign or a letter.
std::optional<CompassAngle> compass_angle(CoordinateTokens tokens) {
    std::vector<double> parts;
    CompassAngle angle;
    for (const CoordinateToken& token : tokens) {
        if (token.kind == ',' || (token.is_letter() && angle.letter != 0)) {
            return std::nullopt;
        }
        if (token.is_letter()) {
            angle.letter = token.kind;
        } else if (token.kind == CoordinateToken::number) {
            parts.push_back(token.value);
        }
    }
    if (parts.empty() || parts.size() > 3) {
        return std::nullopt;
    }
    angle.degrees = std::abs(parts.front());
    for (std::size_t i = 1; i < parts.size(); ++i) {
        if (parts[i - 1] != std::floor(parts[i - 1]) || std::signbit(parts[i]) || parts[i] > 60.0) {
            return std::nullopt;
        }
        angle.degrees += parts[i] / (i == 1 ? 60.0 : 3600.0);
    }
    if (std::signbit(parts.front()) || angle.letter == 's' || angle.letter == 'w') {
        angle.degrees = -angle.degrees;
    }
    return angle;
}

}  // namespace

std::optional<Vec2> parse_coordinates(std::string_view text) {
    const std::vector<CoordinateToken> all =
        coordinate_tokens(with_decimal_points(plain_coordinates(text)));
    const std::size_t split = second_angle_at(all);
    if (split == 0 || split >= all.size()) {
        return std::nullopt;
    }
    const CoordinateTokens tokens = all;
    const auto first = compass_angle(tokens.first(split));
    const auto second = compass_angle(tokens.subspan(all[split].kind == ',' ? split + 1 : split));
    if (!first || !second) {
        return std::nullopt;
    }
    if (!first->is_longitude() && !second->is_latitude()) {
        return Vec2(second->degrees, first->degrees);
    }
    if (!first->is_latitude() && !second->is_longitude()) {
        return Vec2(first->degrees, second->degrees);
    }
    return std::nullopt;
}

}  // namespace lipout
