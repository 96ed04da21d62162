#pragma once

#include <lipout/core/vec.hpp>

#include <string_view>
#include <vector>

namespace lipout {

inline constexpr std::size_t most_listed_points = 1'000'000;

/// The points of a table as a spreadsheet saves it, or of pairs of numbers between spaces. They are
/// in the columns headed `x` and `y`, or else in the first two. Title lines, empty rows and rows
/// that start with "# " are passed over. Throws `Error` with `file` and the line.
[[nodiscard]] std::vector<Vec2> parse_points(std::string_view bytes, std::string_view file);

}  // namespace lipout
