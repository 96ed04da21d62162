#include <lipout/formats/tables/club_columns.hpp>

#include <lipout/formats/text/plain_text.hpp>
#include <lipout/text/delimited.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

ClubHeading club_heading(const ClubFigure& figure, Units units) {
    if (figure.kind == ClubFigure::Kind::plain) {
        return {std::string(figure.name)};
    }
    const ColumnUnit unit = column_unit(
        figure.kind == ClubFigure::Kind::speed ? Dimension::speed : Dimension::angle, units);
    return {fmt::format("{}_{}", figure.name, unit.suffix), unit.size};
}

Json club_data_json(const ClubData& club, Units units) {
    Json json = Json::object();
    for (const ClubFigure& figure : club_figures) {
        if (const std::optional<double> value = club.*figure.value) {
            const ClubHeading heading = club_heading(figure, units);
            json[heading.text] = rounded(*value / heading.unit, 2);
        }
    }
    return json;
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
        if (number && (is_speed ? value > 0.0 : std::abs(value) <= figure.most())) {
            club.*figure.value = value;
        }
    }
    return club;
}

void settle_club_speeds(std::span<TableShot> shots, double taken) {
    constexpr double usual_smash = 1.27;  // Between a wedge's 1.0 and a driver's 1.5.
    constexpr std::array units{1.0, unit::mph, unit::km_per_hour};
    for (const ClubFigure& figure : club_figures) {
        std::vector<double> smashes;
        for (const TableShot& shot : shots) {
            if (const std::optional<double> speed = shot.club_data.*figure.value;
                speed && shot.playable()) {
                smashes.push_back(shot.launch.speed / *speed);
            }
        }
        if (figure.kind != ClubFigure::Kind::speed || smashes.empty()) {
            continue;
        }
        std::ranges::sort(smashes);
        const auto misfit = [median = smashes[smashes.size() / 2] / usual_smash](double factor) {
            return std::max(median / factor, factor / median);
        };
        double best = 1.0;
        for (const double meant : units) {
            best = misfit(1.0) > 1.4 && misfit(meant / taken) < misfit(best) ? meant / taken : best;
        }
        for (TableShot& shot : shots) {
            std::optional<double>& speed = shot.club_data.*figure.value;
            speed = speed && *speed * best <= figure.most() ? std::optional(*speed * best)
                                                            : std::nullopt;
        }
    }
}

}  // namespace lipout
