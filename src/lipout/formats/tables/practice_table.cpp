#include <lipout/formats/tables/practice_table.hpp>

#include <lipout/formats/tables/club_columns.hpp>
#include <lipout/formats/tables/club_names.hpp>
#include <lipout/formats/tables/shot_fields.hpp>
#include <lipout/formats/tables/shot_row.hpp>
#include <lipout/formats/tables/shot_table.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/play/clubs.hpp>
#include <lipout/text/delimited.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <cmath>
#include <cstddef>
#include <optional>

namespace lipout {
namespace {

RangeWeather weather_of(const TableShot& row, RangeWeather usual, double aim) {
    const Weather stated = row.weather();
    usual.atmosphere = atmosphere_of(stated, usual.atmosphere);
    if (stated.wind_speed) {
        usual.wind_speed = *stated.wind_speed;
        usual.wind_from = std::remainder(aim + stated.wind_from.value_or(0.0), 2.0 * pi);
    }
    return usual;
}

}  // namespace

std::string usual_club_name(std::string_view written) {
    if (const std::optional<std::string> name = english_club_name(written)) {
        for (std::size_t index = 0; index < club_count; ++index) {
            const auto club = static_cast<Club>(index);
            if (equal_ignoring_case(*name, name_of(club)) ||
                name == english_club_name(code_of(club))) {
                return std::string(name_of(club));
            }
        }
    }
    return trim(written).empty() ? "Unnamed" : excerpt(trim(written), 24);
}

ImportedShots parse_practice_table(std::string_view bytes, const std::string& file,
                                   const RangeWeather& weather, double aim) {
    WholeTable table = read_shots(source_of(bytes), file);
    const std::optional<Column>& ball_speed = table.layout.columns[Field::ball_speed];
    settle_club_speeds(table.shots, ball_speed ? ball_speed->unit->size : unit::mph);
    ImportedShots imported{.notes = table.notes};
    for (const TableShot& row : table.shots) {
        if (!row.playable()) {
            imported.problems.push_back(row.problem);
            continue;
        }
        const std::string club = usual_club_name(row.club);
        imported.shots.push_back({.club = club,
                                  .launch = row.state ? launch_of(*row.state) : row.launch,
                                  .aim = aim,
                                  .weather = weather_of(row, weather, aim),
                                  .source = ShotSource::file,
                                  .full_swing = club != name_of(Club::putter),
                                  .club_data = row.club_data});
    }
    return imported;
}

std::string practice_csv(std::span<const PracticeShot> shots, const World& world, Vec3 tee,
                         Units units) {
    const ColumnUnit speed = column_unit(Dimension::speed, units);
    std::string csv = fmt::format(
        "club,source,{},wind_{},wind_from_deg,temperature_c,altitude_m,humidity_pct,date,place,"
        "note",
        row_header(units), speed.suffix);
    std::vector<ClubHeading> headings;
    for (const ClubFigure& figure : club_figures) {
        csv += ',' + headings.emplace_back(club_heading(figure, units)).text;
    }
    csv += '\n';
    for (const PracticeShot& shot : shots) {
        const Launch launch = shot.aimed_launch();
        const RangeWeather& weather = shot.weather;
        const Outcome outcome = simulate(world, weather.air(), strike(tee, launch)).outcome;
        append_text_cell(shot.club, csv);
        csv += fmt::format(",{},", shot_source_names[static_cast<std::size_t>(shot.source)]);
        append_row(shot_row(tee, launch, outcome, {.heading = shot.aim}), units, csv);
        for (const double value :
             {weather.wind_speed / speed.size,
              std::remainder(weather.wind_from - shot.aim, 2.0 * pi) / unit::degree,
              weather.atmosphere.temperature - kelvin_from_celsius(0.0),
              weather.atmosphere.altitude, 100.0 * weather.atmosphere.humidity}) {
            csv += ',';
            append_number(value, 2, csv);
        }
        for (const std::string& text :
             {shot.date.value_or(""), shot.place.empty() ? "range" : shot.place,
              std::string(shot.is_misread ? "misread" : "")}) {
            csv += ',';
            append_text_cell(text, csv);
        }
        for (std::size_t place = 0; place < club_figures.size(); ++place) {
            csv += ',';
            if (const std::optional<double> value = shot.club_data.*club_figures[place].value) {
                append_number(*value / headings[place].unit, 2, csv);
            }
        }
        csv += '\n';
    }
    return csv;
}

}  // namespace lipout
