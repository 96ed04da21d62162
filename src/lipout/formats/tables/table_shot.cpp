#include <lipout/formats/tables/table_shot.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/core/units.hpp>
#include <lipout/formats/tables/club_columns.hpp>
#include <lipout/formats/tables/headings.hpp>
#include <lipout/formats/tables/readings.hpp>
#include <lipout/formats/tables/spin.hpp>
#include <lipout/formats/text/plain_text.hpp>
#include <lipout/text/delimited.hpp>
#include <lipout/text/lines.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace lipout {
namespace {

using Cells = std::span<const std::string_view>;

bool sums_up_others(const TableLayout& layout, Cells cells) {
    constexpr std::size_t label_columns = 4;  // A label comes early in its row.
    constexpr std::string_view labels =
        "average averages avg mean median deviation dev stddev stdev std sd standarddeviation "
        "consistency total totals sum min max minimum maximum durchschnitt mittelwert abweichung "
        "standardabweichung summe gesamt moyenne ecarttype promedio media desviacion "
        "desviacionestandar desviaciontipica deviazione deviazionestandard desvio desviopadrao "
        "gemiddelde gemiddeld afwijking standaardafwijking totaal medel medelvarde genomsnitt "
        "snitt ø standardavvikelse 平均 平均値 標準偏差 偏差 合計 最大 最小 "
        "평균 표준편차 편차 합계 최대 최소";
    static const std::set<std::string> bare_labels = [&] {
        std::set<std::string> all;
        for (std::string_view rest = labels; !rest.empty();) {
            all.insert(bare_letters(take_word(rest)));
        }
        return all;
    }();
    for (std::size_t index = 0; index < std::min(cells.size(), label_columns); ++index) {
        const bool word = !cells[index].empty() && !cell_number(cells[index]);
        const std::string letters = word ? bare_letters(cells[index]) : "";
        if (word && (bare_labels.contains(letters) || letters.ends_with("average")) &&
            !(index < layout.headings.size() &&
              heading_role(layout.headings[index]) == HeadingRole::player)) {
            return true;
        }
    }
    return false;
}

/// An empty row, a rule or a row of units; but not a shot of which nothing was measured.
bool is_no_shot(Cells cells) {
    const auto unmeasured = [](std::string_view cell) {
        return !cell.empty() && is_blank(cell) && !cell.starts_with("---");
    };
    return holds_only_units(cells) &&
           !(std::ranges::all_of(cells, is_blank) && std::ranges::any_of(cells, unmeasured));
}

std::string club_in(const TableLayout& layout, Cells cells, const Record& row) {
    for (const std::size_t index : layout.club_columns) {
        if (index < cells.size() && !cells[index].empty()) {
            std::string club = cell_text(cells[index]);
            std::ranges::replace(club, '\n', ' ');
            return club;
        }
    }
    return row.title;
}

/// Sets the state from the readings, or returns the field that they lack.
std::optional<Field> assemble_state(TableShot& shot) {
    for (const Field field : {Field::x, Field::y, Field::z, Field::vx, Field::vy, Field::vz}) {
        if (!shot.readings[field]) {
            return field;
        }
    }
    const auto vector = [&](Field x, Field y, Field z) {
        return Vec3{shot.readings[x].value_or(0.0), shot.readings[y].value_or(0.0),
                    shot.readings[z].value_or(0.0)};
    };
    shot.state = Ball{.position = vector(Field::x, Field::y, Field::z),
                      .velocity = vector(Field::vx, Field::vy, Field::vz),
                      .spin = vector(Field::wx, Field::wy, Field::wz)};
    return std::nullopt;
}

/// The same for a launch.
std::optional<Field> assemble_launch(const TableLayout& layout, TableShot& shot, Remarks& remarks) {
    const PerField<std::optional<double>>& read = shot.readings;
    std::optional<Spin> spin = spin_from({read[Field::spin], read[Field::spin_axis],
                                          read[Field::back_spin], read[Field::side_spin]});
    // Our own rows hold a `Launch`, whose tilt curves the other way if its rate is negative.
    if (const std::optional<double> axis = read[Field::spin_axis];
        axis && read[Field::spin].value_or(0.0) < 0.0 && !read[Field::back_spin] &&
        layout.headings[layout.columns[Field::spin_axis]->index] == "spin_axis_deg") {
        spin = Spin{*read[Field::spin], std::remainder(*axis, 2.0 * pi)};
    }
    if (!read[Field::ball_speed] || !read[Field::launch] || !spin) {
        return !read[Field::ball_speed] ? Field::ball_speed
               : !read[Field::launch]   ? Field::launch
                                        : Field::spin;
    }
    shot.launch = {*read[Field::ball_speed], *read[Field::launch],
                   read[Field::direction].value_or(0.0), spin->rate, spin->tilt.value_or(0.0)};

    if (!read[Field::direction] && layout.columns[Field::direction]) {
        remarks.add(Remark::no_direction, shot.line);
    }
    if (!spin->tilt && (layout.columns[Field::spin_axis] || layout.columns[Field::side_spin])) {
        remarks.add(Remark::no_axis, shot.line);
    }
    if (spin->total_overruled) {
        remarks.add(Remark::total_overruled, shot.line);
    }
    if (spin->parts_overruled) {
        remarks.add(Remark::parts_overruled, shot.line);
    }
    return std::nullopt;
}

void remark_on_weather(const TableShot& shot, Remarks& remarks) {
    const Weather weather = shot.weather();
    if (weather.temperature || weather.altitude || weather.humidity || weather.density) {
        remarks.add(Remark::stated_air, shot.line);
    }
    if (shot.readings[Field::altitude] && shot.readings[Field::air_pressure]) {
        remarks.add(Remark::unused_pressure, shot.line);
    }
    if (weather.wind_speed > 0.0) {
        remarks.add(Remark::stated_wind, shot.line);
        if (!weather.wind_from) {
            remarks.add(Remark::no_wind_direction, shot.line);
        }
    }
}

TableShot shot_in(const TableLayout& layout, Cells cells, const Record& row, Remarks& remarks) {
    const std::size_t line = row.line;
    const Readings readings = readings_of(layout, cells);
    TableShot shot{.line = line,
                   .club = club_in(layout, cells, row),
                   .readings = readings.values,
                   .club_data = club_data_of(layout, cells)};
    const auto refuse = [&](RowStatus status, std::string_view why) {
        shot.status = status;
        shot.problem = fmt::format("{}: {}", at_line(layout.file, line), why);
    };
    const Cells surplus = cells.subspan(std::min(cells.size(), layout.headings.size()));
    if (row.other_header > 0) {
        refuse(RowStatus::error, fmt::format("the header of line {} has other columns or units "
                                             "than the first, and needs a file of its own",
                                             row.other_header));
    } else if (!std::ranges::all_of(surplus, &std::string_view::empty)) {
        refuse(RowStatus::error, fmt::format("the row has {} cells, but the header has {}",
                                             cells.size(), layout.headings.size()));
    } else if (!readings.fault.empty()) {
        refuse(RowStatus::error, readings.fault);
    } else if (const std::optional<Field> lacking = layout.holds_states()
                                                        ? assemble_state(shot)
                                                        : assemble_launch(layout, shot, remarks)) {
        refuse(RowStatus::missing, fmt::format("the row has no {}", info_of(*lacking).words));
    } else if (const FieldInfo& spin = info_of(Field::spin); !spin.allows(shot.launch.spin_rate)) {
        refuse(RowStatus::error,
               fmt::format("the parts of the spin make {:.0f} rpm, but the limit is {}",
                           std::abs(shot.launch.spin_rate) / unit::rpm, spin.most));
    } else if (!readings.extra_fault.empty()) {
        remarks.add(Remark::spoiled_extra, line, readings.extra_fault);
    }
    remark_on_weather(shot, remarks);
    return shot;
}

}  // namespace

bool TableShot::states_a_result() const {
    return std::ranges::any_of(result_fields,
                               [this](Field result) { return readings[result].has_value(); });
}

Weather TableShot::weather() const {
    Weather weather{readings[Field::temperature], readings[Field::altitude],
                    readings[Field::humidity],    readings[Field::air_density],
                    readings[Field::wind_speed],  readings[Field::wind_from]};
    if (const std::optional<double> to = readings[Field::wind_to]; to && !weather.wind_from) {
        weather.wind_from = std::remainder(*to + pi, 2.0 * pi);
    }
    if (const std::optional<double> pressure = readings[Field::air_pressure];
        pressure && !weather.altitude) {
        weather.altitude = altitude_of_pressure(*pressure);
    }
    const bool has_parts =
        readings[Field::head_wind] || readings[Field::tail_wind] || readings[Field::cross_wind];
    if (has_parts && !(weather.wind_speed && weather.wind_from)) {
        const double head =
            readings[Field::head_wind].value_or(0.0) - readings[Field::tail_wind].value_or(0.0);
        const double cross = readings[Field::cross_wind].value_or(0.0);
        const FieldInfo& limits = info_of(Field::wind_speed);
        weather.wind_speed = std::min(portable::hypot(head, cross), limits.unit.to_si(limits.most));
        weather.wind_from = portable::atan2(cross, head);
    }
    return weather;
}

std::vector<TableShot> parse_shots(const TableLayout& layout, std::span<const Record> rows,
                                   Remarks& remarks) {
    std::vector<TableShot> shots;
    shots.reserve(rows.size());
    std::vector<std::string_view> cells;
    for (const Record& row : rows) {
        split_cells(row.text, layout.separator, cells);
        if (is_no_shot(cells) || std::ranges::equal(cells, layout.headings)) {
            continue;
        }
        if (sums_up_others(layout, cells)) {
            remarks.add(Remark::summary, row.line);
        } else {
            shots.push_back(shot_in(layout, cells, row, remarks));
        }
    }
    return shots;
}

bool holds_only_units(Cells cells) {
    return std::ranges::all_of(cells, [](std::string_view cell) {
        const bool number = !cell.empty() && cell.back() >= '0' && cell.back() <= '9';
        return !number && (is_blank(cell) || cell.starts_with('[') || cell.starts_with('(') ||
                           is_unit_name(cell));
    });
}

}  // namespace lipout
