#pragma once

#include <lipout/formats/tables/shot_fields.hpp>
#include <lipout/formats/tables/table_shot.hpp>
#include <lipout/formats/text/json.hpp>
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

/// The figures that it has, under those headings.
[[nodiscard]] Json club_data_json(const ClubData& club, Units units);

/// The place in `club_figures` of what an English heading names.
[[nodiscard]] std::optional<std::size_t> club_figure_named(std::string_view heading);

/// Of one row. An angle that cannot be true is left out. Speeds are taken to be in the unit of the
/// ball's.
[[nodiscard]] ClubData club_data_of(const TableLayout& layout,
                                    std::span<const std::string_view> cells);

/// Some vendors give the club's speed in another unit than the ball's, and do not say so. This
/// finds the one that gives a likely smash factor. `taken` is the size in SI of the ball's.
void settle_club_speeds(std::span<TableShot> shots, double taken);

}  // namespace lipout
