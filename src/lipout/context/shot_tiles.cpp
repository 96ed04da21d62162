#include <lipout/context/shot_tiles.hpp>

#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

using Reading = std::optional<double>;
using Shown = std::optional<Figure>;

Shown figure_of(Reading value, double unit, int decimals, std::string name) {
    return value ? Shown(Figure{fmt::format("{:.{}f}", rounded(*value / unit, decimals), decimals),
                                std::move(name)})
                 : std::nullopt;
}

Shown degrees_of(Reading angle) {
    Shown figure = figure_of(angle, unit::degree, 1, "");
    return figure ? Shown(Figure{figure->value + "°"}) : figure;
}

/// With a letter in place of its sign.
Shown sided(Shown figure) {
    if (!figure) {
        return figure;
    }
    const bool is_left = figure->value.starts_with('-');
    figure->value.erase(0, is_left ? 1 : 0);
    if (figure->value.find_first_of("123456789") != std::string::npos) {
        figure->unit += std::string(figure->unit.empty() ? "" : " ") + (is_left ? 'L' : 'R');
    }
    return figure;
}

Shown speed_of(Reading speed, Units units) {
    constexpr double putting_speed = 9.0;  // Metres per second.
    if (speed && *speed < putting_speed) {
        return figure_of(speed, units == Units::metric ? unit::km_per_hour : unit::mph, 1,
                         speed_figure(*speed, units).unit);
    }
    return speed ? Shown(speed_figure(*speed, units)) : std::nullopt;
}

Shown spin_of(double rate) {
    return figure_of(rate, unit::rpm, 0, "rpm");
}

template <double ShotRow::*Length>
Shown length_of(const ShotReport& shot, Units units) {
    return shot.flight ? Shown(distance_figure(*shot.flight.*Length, units, shot.flight->total))
                       : std::nullopt;
}

template <Reading ClubData::*Value>
Shown club_angle(const ShotReport& shot, Units /*units*/) {
    return degrees_of(shot.club.*Value);
}

template <Reading ClubData::*Value>
Shown club_number(const ShotReport& shot, Units /*units*/) {
    return figure_of(shot.club.*Value, 1.0, 1, "");
}

template <Shown (*Signed)(const ShotReport&, Units)>
Shown to_a_side(const ShotReport& shot, Units units) {
    return sided(Signed(shot, units));
}

constexpr auto all_tile_kinds = std::to_array<TileKind>({
    {"carry", "Carry", length_of<&ShotRow::carry>},
    {"total", "Total",
     [](const ShotReport& shot, Units units) {
         return shot.is_rolling ? std::nullopt : length_of<&ShotRow::total>(shot, units);
     }},
    {"side", "Side", to_a_side<length_of<&ShotRow::side>>},
    {"apex", "Apex", length_of<&ShotRow::apex>},
    {"descent", "Descent",
     [](const ShotReport& shot, Units) {
         return degrees_of(shot.flight ? Reading(shot.flight->landing_angle) : std::nullopt);
     }},
    {"hang_time", "Hang time",
     [](const ShotReport& shot, Units) {
         return figure_of(shot.flight ? Reading(shot.flight->hang_time) : std::nullopt, 1.0, 1,
                          "s");
     }},
    {"ball_speed", "Ball speed",
     [](const ShotReport& shot, Units units) { return speed_of(shot.launch.speed, units); }},
    {"launch", "Launch angle",
     [](const ShotReport& shot, Units) { return degrees_of(shot.launch.elevation); }},
    {"direction", "Direction",
     [](const ShotReport& shot, Units) { return sided(degrees_of(shot.launch.heading)); }},
    {"spin", "Spin", [](const ShotReport& shot, Units) { return spin_of(shot.launch.spin_rate); }},
    {"spin_axis", "Spin axis",
     [](const ShotReport& shot, Units) {
         return sided(degrees_of(std::remainder(shot.launch.spin_tilt, 2.0 * pi)));
     }},
    {"back_spin", "Backspin",
     [](const ShotReport& shot, Units) {
         return spin_of(shot.launch.spin_rate * std::cos(shot.launch.spin_tilt));
     }},
    {"side_spin", "Sidespin",
     [](const ShotReport& shot, Units) {
         return sided(spin_of(shot.launch.spin_rate * std::sin(shot.launch.spin_tilt)));
     }},
    {"club_speed", "Club speed",
     [](const ShotReport& shot, Units units) { return speed_of(shot.club.speed, units); }},
    {"smash", "Smash factor",
     [](const ShotReport& shot, Units) {
         return figure_of(
             shot.club.speed ? Reading(shot.launch.speed / *shot.club.speed) : std::nullopt, 1.0, 2,
             "");
     }},
    {"attack", "Attack angle", club_angle<&ClubData::attack>},
    {"face", "Face", to_a_side<club_angle<&ClubData::face>>},
    {"path", "Path", to_a_side<club_angle<&ClubData::path>>},
    {"face_to_path", "Face to path",
     [](const ShotReport& shot, Units) {
         const ClubData& club = shot.club;
         return sided(
             degrees_of(club.face && club.path ? Reading(*club.face - *club.path) : std::nullopt));
     }},
    {"loft", "Dynamic loft", club_angle<&ClubData::loft>},
    {"lie", "Lie angle", club_angle<&ClubData::lie>},
    {"impact_speed", "Speed at impact",
     [](const ShotReport& shot, Units units) { return speed_of(shot.club.impact_speed, units); }},
    {"impact_horizontal", "Impact across", club_number<&ClubData::impact_horizontal>},
    {"impact_vertical", "Impact height", club_number<&ClubData::impact_vertical>},
    {"closure_rate", "Closure rate", club_number<&ClubData::closure_rate>},
});

Shown reading_of(const TileKind& kind, const std::optional<ShotReport>& report, Units units) {
    constexpr std::string_view of_flight =
        "carry side apex descent hang_time spin spin_axis back_spin side_spin";
    return !report || (report->is_putt && is_among(kind.id, of_flight))
               ? std::nullopt
               : kind.figure(*report, units);
}

}  // namespace

std::span<const TileKind> tile_kinds() {
    return all_tile_kinds;
}

std::vector<Tile> tiles_of(const std::optional<ShotReport>& report,
                           std::span<const std::string> ids, Units units) {
    std::vector<Tile> tiles;
    for (const TileKind& kind : all_tile_kinds) {
        if (std::ranges::count(ids, kind.id) > 0) {
            const Figure figure = reading_of(kind, report, units).value_or(Figure{"–"});
            tiles.push_back({std::string(kind.label), figure.value, figure.unit});
        }
    }
    return tiles;
}

std::vector<Tile> known_tiles(const std::optional<ShotReport>& report, Units units) {
    std::vector<Tile> tiles;
    for (const TileKind& kind : all_tile_kinds) {
        if (const Shown figure = reading_of(kind, report, units)) {
            tiles.push_back({std::string(kind.label), figure->value, figure->unit});
        }
    }
    return tiles;
}

}  // namespace lipout
