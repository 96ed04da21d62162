#include <lipout/text/delimited.hpp>

#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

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

/// Whether the mark of `size` bytes at `at` has one to three digits before it and three after.
bool ends_a_group(std::string_view text, std::size_t at, std::size_t size) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t first = text.substr(0, at).find_last_not_of(digits) + 1;
    const std::size_t end = std::min(text.find_first_not_of(digits, at + size), text.size());
    return at > first && at - first <= 3 && text.substr(first, at - first) != "0" &&
           end == at + size + 3;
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

std::optional<std::string> row_within_cell(std::string_view line) {
    const std::size_t quote = line.starts_with('"') ? closing_quote(line) : std::string_view::npos;
    if (quote == std::string_view::npos ||
        line.find_first_not_of(",;\t", quote + 1) != std::string_view::npos) {
        return std::nullopt;
    }
    std::string row = cell_text(line.substr(1, quote - 1));
    return std::ranges::count(row, guess_separator(row)) >= 2 ? std::optional(std::move(row))
                                                              : std::nullopt;
}

std::optional<double> cell_number(std::string_view cell, std::string_view group_marks) {
    const std::size_t last = cell.find_last_of(".,");
    const bool grouped = last != std::string_view::npos &&
                         group_marks.find(cell[last]) != std::string_view::npos &&
                         ends_a_group(cell, last, 1);
    if (const std::optional<double> plain = grouped ? std::nullopt : parse_number(cell)) {
        return plain;
    }
    constexpr std::size_t longest_number = 64;
    if (cell.size() > longest_number) {
        return std::nullopt;
    }
    std::string digits(cell);
    if (last != std::string_view::npos && !grouped) {
        digits[last] = '.';
    }
    // From the back, so that erasing a mark moves none that is still to come.
    for (std::size_t at = grouped ? last + 1 : std::min(last, cell.size()); at-- > 0;) {
        for (const std::string_view mark : {",", ".", " ", "'", "’", "\u00A0", "\u202F"}) {
            if (cell.substr(at).starts_with(mark) && ends_a_group(cell, at, mark.size())) {
                digits.erase(at, mark.size());
            }
        }
    }
    if (constexpr std::string_view minus = "−"; digits.starts_with(minus)) {
        digits.replace(0, minus.size(), "-");
    }
    return parse_number(digits);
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
