#include <lipout/formats/text/delimited.hpp>

#include <lipout/formats/text/numbers.hpp>
#include <lipout/formats/text/strings.hpp>

#include <algorithm>

namespace lipout {
namespace {

/// Where the quote that opens `text` closes; `npos` if it never does.
std::size_t closing_quote(std::string_view text) {
    std::size_t quote = text.find('"', 1);
    while (quote != std::string_view::npos && text.substr(quote).starts_with("\"\"")) {
        quote = text.find('"', quote + 2);
    }
    return quote;
}

}  // namespace

std::optional<char> declared_separator(std::string_view line) {
    line.remove_prefix(line.starts_with('"') ? 1 : 0);
    if (line.size() > 4 && equal_ignoring_case(line.substr(0, 4), "sep=")) {
        return line[4];
    }
    return std::nullopt;
}

char guess_separator(std::string_view line) {
    bool quoted = false;
    for (const char character : line) {
        quoted = quoted != (character == '"');
        if (!quoted && (character == '\t' || character == ';' || character == '|')) {
            return character;
        }
    }
    return ',';
}

void split_cells(std::string_view row, char separator, std::vector<std::string_view>& cells) {
    cells.clear();
    while (true) {
        row.remove_prefix(std::min(row.find_first_not_of(' '), row.size()));
        const std::size_t quote =
            row.starts_with('"') ? closing_quote(row) : std::string_view::npos;
        const std::size_t end = row.find(separator, quote == std::string_view::npos ? 0 : quote);
        const std::string_view cell = trim(row.substr(0, end));
        const bool enclosed = quote != std::string_view::npos && quote + 1 == cell.size();
        cells.push_back(enclosed ? trim(cell.substr(1, quote - 1)) : cell);
        if (end == std::string_view::npos) {
            return;
        }
        row.remove_prefix(end + 1);
    }
}

std::string cell_text(std::string_view cell) {
    std::string text;
    for (std::size_t index = 0; index < cell.size(); ++index) {
        text += cell[index];
        index += cell.substr(index).starts_with("\"\"") ? 1 : 0;
    }
    return text;
}

std::optional<double> cell_number(std::string_view cell) {
    const std::size_t comma = cell.rfind(',');
    if (comma == std::string_view::npos) {
        return parse_number(cell);
    }
    const std::size_t point = cell.rfind('.');
    const bool decimal_comma = point == std::string_view::npos || point < comma;
    std::string plain(cell);
    std::erase(plain, decimal_comma ? '.' : ',');
    std::ranges::replace(plain, ',', '.');
    return parse_number(plain);
}

void append_text_cell(std::string_view text, std::string& row) {
    const bool quoted = text.find_first_of(",;\t\"\r\n") != std::string_view::npos;
    const bool formula = text.find_first_of("=+-@\t\r") == 0 && !parse_number(text);
    row += quoted ? "\"" : "";
    row += formula ? "'" : "";
    for (const char character : text) {
        row.append(character == '"' ? 2 : 1, character);
    }
    row += quoted ? "\"" : "";
}

}  // namespace lipout
