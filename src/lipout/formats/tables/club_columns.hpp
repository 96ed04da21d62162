#pragma once

#include <lipout/formats/tables/shot_fields.hpp>
#include <lipout/formats/tables/table_layout.hpp>
#include <lipout/play/club_data.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace lipout {

// How the club moved, as columns of a table.

/// Lipout's own heading for a figure, and the size in SI of the unit that it is then written in.
struct ClubHeading {
    std::string text;
    double unit = 1.0;
};

[[nodiscard]] ClubHeading club_heading(const ClubFigure& figure, Units units);

/// The place in `club_figures` of what an English heading names.
[[nodiscard]] std::optional<std::size_t> club_figure_named(std::string_view heading);

/// Of one row. Speeds are in the unit of the ball's, and a cell that cannot be true is left out.
[[nodiscard]] ClubData club_data_of(const TableLayout& layout,
                                    std::span<const std::string_view> cells);

}  // namespace lipout
