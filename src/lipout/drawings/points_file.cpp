#include <lipout/drawings/points_file.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/delimited.hpp>
#include <lipout/text/lines.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace lipout {
namespace {

using PointCells = std::vector<std::string_view>;
using PointColumns = std::array<std::size_t, 2>;

void split_point_row(std::string_view row, std::optional<char> separator, PointCells& cells) {
    split_cells(row, separator.value_or(guess_separator(row)), cells);
    if (cells.size() == 1) {
        cells.clear();
        for (std::string_view word = take_word(row); !word.empty(); word = take_word(row)) {
            cells.push_back(word);
        }
    }
}

/// Where a header has `x` and `y`, each perhaps with a unit after it: "X (m)", "y_px".
std::optional<PointColumns> point_columns(const PointCells& header) {
    const auto column_of = [&](std::string_view axis) -> std::size_t {
        const auto names_it = [&](std::string_view cell) {
            return equal_ignoring_case(cell.substr(0, cell.find_first_of(" _([")), axis);
        };
        return std::ranges::find_if(header, names_it) - header.begin();
    };
    const PointColumns columns{column_of("x"), column_of("y")};
    return std::ranges::max(columns) < header.size() ? std::optional{columns} : std::nullopt;
}

Vec2 point_in_row(const PointCells& cells, PointColumns columns, std::string_view file,
                  std::size_t line) {
    constexpr double farthest = 1e9;
    Vec2 point{};
    for (int axis = 0; axis < 2; ++axis) {
        const std::string_view cell = columns[axis] < cells.size() ? cells[columns[axis]] : "";
        const std::optional<double> number = cell_number(cell);
        if (!number || !(std::abs(*number) <= farthest)) {
            fail(at_line(file, line), "{} is {}, but must be a number from {} to {}", "xy"[axis],
                 cell.empty() ? "missing" : '"' + excerpt(cell) + '"', -farthest, farthest);
        }
        point[axis] = *number;
    }
    return point;
}

}  // namespace

std::vector<Vec2> parse_points(std::string_view bytes, std::string_view file) {
    const std::string text = decode_text(bytes);
    std::vector<Vec2> points;
    std::optional<char> separator;
    std::optional<PointColumns> columns;
    PointCells cells;
    Lines lines(text);
    while (const std::optional<std::string_view> line = lines.next()) {
        if (const std::optional<char> declared = declared_separator(*line)) {
            separator = declared;
            continue;
        }
        split_point_row(*line, separator, cells);
        if (std::ranges::all_of(cells, &std::string_view::empty) || line->starts_with("# ")) {
            continue;
        }
        if (const std::optional<PointColumns> named = point_columns(cells)) {
            columns = named;
            continue;
        }
        const bool has_number =
            columns ? std::ranges::any_of(cells,
                                          [](auto cell) { return cell_number(cell).has_value(); })
                    : cell_number(cells[0]).has_value();
        if (points.empty() && !has_number) {
            continue;  // A title, or a row of units.
        }
        if (points.size() == most_listed_points) {
            fail(file, "has more than {} points, which is the limit", most_listed_points);
        }
        points.push_back(
            point_in_row(cells, columns.value_or(PointColumns{0, 1}), file, lines.number()));
    }
    if (points.empty()) {
        fail(file, "{}, but must be a picture or rows of x,y",
             trim(text).empty() ? "is empty" : "has no points");
    }
    return points;
}

}  // namespace lipout
