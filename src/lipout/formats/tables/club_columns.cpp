#include <lipout/formats/tables/club_columns.hpp>

#include <lipout/formats/text/plain_text.hpp>
#include <lipout/text/delimited.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace lipout {

ClubHeading club_heading(const ClubFigure& figure, Units units) {
    if (figure.kind == ClubFigure::Kind::plain) {
        return {std::string(figure.name)};
    }
    const ColumnUnit unit = column_unit(
        figure.kind == ClubFigure::Kind::speed ? Dimension::speed : Dimension::angle, units);
    return {fmt::format("{}_{}", figure.name, unit.suffix), unit.size};
}

std::optional<std::size_t> club_figure_named(std::string_view heading) {
    static constexpr std::array<std::string_view, club_figures.size()> names{
        "clubspeed clubheadspeed headspeed",
        "attack attackangle angleofattack aoa",
        "face faceangle clubface facetotarget",
        "path clubpath",
        "loft dynloft dynamicloft",
        "lie lieangle dynamiclie",
        "impactspeed clubspeedatimpactlocation",
        "impacthorizontal",
        "impactvertical",
        "closurerate"};
    std::string letters = bare_letters(heading.substr(0, heading.find_first_of("([")));
    for (const std::string_view unit : {"deg", "mph", "mps", "kmh"}) {
        letters.resize(letters.size() - (letters.ends_with(unit) ? unit.size() : 0));
    }
    const auto found = std::ranges::find_if(
        names, [&letters](std::string_view words) { return is_among(letters, words); });
    return found != names.end() ? std::optional<std::size_t>(found - names.begin()) : std::nullopt;
}

ClubData club_data_of(const TableLayout& layout, std::span<const std::string_view> cells) {
    ClubData club;
    const std::optional<Column>& ball_speed = layout.columns[Field::ball_speed];
    for (const auto& [index, place] : layout.club_figure_columns) {
        const ClubFigure& figure = club_figures[place];
        const std::optional<double> number =
            index < cells.size() ? cell_number(cells[index]) : std::nullopt;
        const bool is_speed = figure.kind == ClubFigure::Kind::speed;
        const double value = number.value_or(0.0) * (is_speed && ball_speed ? ball_speed->unit->size
                                                                            : figure.usual_unit());
        if (number && std::abs(value) <= figure.most() && (!is_speed || value > 0.0)) {
            club.*figure.value = value;
        }
    }
    return club;
}

}  // namespace lipout
