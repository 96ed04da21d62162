#include <lipout/formats/tables/unit_guess.hpp>

#include <lipout/formats/tables/readings.hpp>
#include <lipout/formats/tables/sample.hpp>
#include <lipout/formats/tables/side_guess.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/delimited.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

namespace lipout {
namespace {

constexpr std::array distance_fields{Field::carry, Field::total, Field::side, Field::total_side,
                                     Field::apex};

/// Vendors' carries mostly lie within this share of ours. A yard and a metre are 0.09 apart.
constexpr double close_fit = 0.035;
constexpr double loose_fit = 0.25;  ///< Other units lie further apart than this.

bool is_guessed(const TableLayout& layout, Field field) {
    return layout.columns[field] && layout.columns[field]->unit_assumed;
}

/// Sets the unit of each of those for which the file names none.
TableLayout with_unit(TableLayout layout, std::span<const Field> fields, const NamedUnit& unit) {
    for (const Field field : fields) {
        if (is_guessed(layout, field)) {
            layout.columns[field]->unit = &unit;
        }
    }
    return layout;
}

TableLayout with_unit(TableLayout layout, Field field, std::string_view symbol) {
    return with_unit(std::move(layout), std::array{field}, known_unit(symbol));
}

/// A column whose cells all name a unit needs no guess.
void take_units_from_cells(TableLayout& layout, const TableSample& sample) {
    for (std::optional<Column>& column : layout.columns.values) {
        if (column && column->unit_assumed) {
            const std::vector<std::string_view> cells = sample.cells(layout, column->index);
            const auto unit_in = [&](auto cell) {
                return unit_in_cell(cell, column->unit->dimension);
            };
            if (!cells.empty() && std::ranges::all_of(cells, unit_in)) {
                column->unit = unit_in(cells.front());
                column->unit_assumed = false;
            }
        }
    }
}

/// The units of air lie far enough apart for the size of a reading to tell them.
void take_air_units_from_sizes(TableLayout& layout, const TableSample& sample) {
    for (const Field field : {Field::temperature, Field::air_density, Field::air_pressure}) {
        if (!is_guessed(layout, field)) {
            continue;
        }
        double largest = -HUGE_VAL;
        for (const std::string_view cell : sample.cells(layout, layout.columns[field]->index)) {
            largest = std::max(largest, cell_number(cell).value_or(largest));
        }
        constexpr double hottest_celsius = 45.0;
        for (const std::string_view symbol : unit_symbols(info_of(field).unit.dimension)) {
            if (info_of(field).allows(known_unit(symbol).to_si(largest)) &&
                (symbol != "°C" || largest <= hottest_celsius)) {
                layout.columns[field]->unit = &known_unit(symbol);
                break;
            }
        }
    }
}

/// A spreadsheet stores 90% as 0.9, and no air is drier than 1%.
void take_humidity_from_sizes(TableLayout& layout, const TableSample& sample) {
    static constexpr NamedUnit fraction{Dimension::share, "of 1"};
    std::optional<Column>& column = layout.columns[Field::humidity];
    if (!column) {
        return;
    }
    const std::vector<std::string_view> cells = sample.cells(layout, column->index);
    const auto is_fraction = [](std::string_view cell) {
        return cell_number(cell).value_or(2.0) < 1.0;
    };
    if (!cells.empty() && std::ranges::all_of(cells, is_fraction) &&
        std::ranges::any_of(cells, [](std::string_view cell) { return cell_number(cell) > 0.0; })) {
        column->unit = &fraction;
    }
}

bool is_yard_or_metre(const NamedUnit* unit) {
    return unit != nullptr && (unit->symbol == "yd" || unit->symbol == "m");
}

/// Yards or metres, if a column that is not used, such as a distance to the pin, names them.
const NamedUnit* unit_of_unused_column(const TableLayout& layout, const TableSample& sample) {
    for (const std::size_t index : layout.unused_columns) {
        const std::string_view heading = layout.headings[index];
        const std::size_t start = heading.find_last_of("([_");
        const std::string_view last_word =
            start != std::string_view::npos ? heading.substr(start + 1) : "";
        const NamedUnit* unit =
            find_unit(Dimension::length, last_word.substr(0, last_word.find_first_of(")]")));
        for (const std::string_view cell : sample.cells(layout, index)) {
            unit = is_yard_or_metre(unit) ? unit : unit_in_cell(cell, Dimension::length);
        }
        if (is_yard_or_metre(unit)) {
            return unit;
        }
    }
    return nullptr;
}

/// Null unless the user or some other part of the file names the unit of distances.
const NamedUnit* named_distance_unit(const TableLayout& layout, const TableSample& sample,
                                     const UnitHints& hints) {
    if (hints.distance != nullptr) {
        return hints.distance;
    }
    for (const Field field : distance_fields) {
        const std::optional<Column>& column = layout.columns[field];
        if (column && !column->unit_assumed &&
            (field == Field::carry || field == Field::total || is_yard_or_metre(column->unit))) {
            return column->unit;
        }
    }
    return unit_of_unused_column(layout, sample);
}

/// With speeds in `speed`, and the rest as those who use it would have them.
TableLayout at_speed(TableLayout layout, const NamedUnit& speed, const NamedUnit* distance) {
    layout = with_unit(std::move(layout), std::array{Field::ball_speed}, speed);
    const std::optional<Column>& ball = layout.columns[Field::ball_speed];
    const NamedUnit& used = ball ? *ball->unit : speed;
    const NamedUnit& length =
        distance != nullptr ? *distance : known_unit(ball && used.symbol == "mph" ? "yd" : "m");
    layout = with_unit(std::move(layout), distance_fields, length);
    layout = with_unit(std::move(layout), Field::altitude, length.symbol == "m" ? "m" : "ft");
    return with_unit(
        std::move(layout),
        std::array{Field::wind_speed, Field::head_wind, Field::tail_wind, Field::cross_wind}, used);
}

/// The first of the `candidates`, unless it is far from the results and another is near.
TableLayout first_near(std::span<const TableLayout> candidates, TableSample& sample, Field result) {
    const auto found = std::ranges::find_if(candidates, [&](const TableLayout& candidate) {
        return sample.mismatch(candidate, result) < loose_fit;
    });
    return found != candidates.end() ? *found : candidates.front();
}

/// The other ways to take an altitude that has no unit.
std::vector<TableLayout> other_altitudes(const TableLayout& layout) {
    if (!is_guessed(layout, Field::altitude)) {
        return {};
    }
    const Column& column = *layout.columns[Field::altitude];
    TableLayout without = layout;
    without.columns[Field::altitude].reset();
    without.findings.push_back(
        fmt::format("left out \"{}\", which has no unit, since the carries are those of sea level",
                    excerpt(layout.headings[column.index])));
    return {with_unit(layout, Field::altitude, column.unit->symbol == "m" ? "ft" : "m"), without};
}

/// Metres for yards, or yards for metres. Nothing if the heights say that it is only the carries
/// that are long or short, as a wind or a range ball makes them. With no heights to ask, the
/// carries must fit twice as closely.
std::optional<TableLayout> other_distance_unit(const TableLayout& layout, TableSample& sample) {
    const bool yards = layout.columns[Field::carry]->unit->symbol == "yd";
    TableLayout other = with_unit(layout, distance_fields, known_unit(yards ? "m" : "yd"));
    other = with_unit(std::move(other), Field::altitude, yards ? "m" : "ft");
    const double of_heights =
        is_guessed(layout, Field::apex) ? sample.mismatch(layout, Field::apex) : HUGE_VAL;
    if (of_heights < loose_fit ? of_heights < sample.mismatch(other, Field::apex)
                               : sample.mismatch(other, Field::carry) > close_fit / 2.0) {
        return std::nullopt;
    }
    other.findings.push_back(
        fmt::format("going by the flights, the distances are in {}", yards ? "metres" : "yards"));
    return other;
}

/// Settles what only a close look at the carries can: yards or metres, and the altitude.
TableLayout closest_to_carries(const TableLayout& usual, TableSample& sample, bool unit_is_open) {
    std::vector<TableLayout> others = other_altitudes(usual);
    if (const auto other = unit_is_open ? other_distance_unit(usual, sample) : std::nullopt) {
        others.push_back(*other);
        std::ranges::move(other_altitudes(*other), std::back_inserter(others));
    }
    constexpr double clearly = 0.015;
    const TableLayout* best = &usual;
    for (const TableLayout& other : others) {
        const double mismatch = sample.mismatch(other, Field::carry);
        if (mismatch < close_fit && mismatch + clearly < sample.mismatch(*best, Field::carry)) {
            best = &other;
        }
    }
    return *best;
}

}  // namespace

bool needs_sample(const TableLayout& layout) {
    const auto is_open = [&](const FieldInfo& info) {
        return is_guessed(layout, info.field) && has_rival_units(info.unit.dimension) &&
               (!is_input(info.field) || layout.columns[Field::carry]);
    };
    return !layout.holds_states() &&
           (std::ranges::any_of(all_fields(), is_open) || sides_need_results(layout));
}

TableLayout with_likely_units(TableLayout layout, std::span<const Record> rows,
                              const UnitHints& hints) {
    TableSample sample(rows, hints.weather);
    take_units_from_cells(layout, sample);
    take_air_units_from_sizes(layout, sample);
    take_humidity_from_sizes(layout, sample);
    const NamedUnit* distance = named_distance_unit(layout, sample, hints);
    if (hints.speed != nullptr || !is_guessed(layout, Field::ball_speed)) {
        layout =
            at_speed(layout, hints.speed != nullptr ? *hints.speed : known_unit("mph"), distance);
    } else {
        const std::array candidates{at_speed(layout, known_unit("mph"), distance),
                                    at_speed(layout, known_unit("km/h"), distance),
                                    at_speed(layout, known_unit("m/s"), distance)};
        layout = first_near(candidates, sample, Field::carry);
    }
    if (layout.holds_states()) {
        return layout;
    }
    layout =
        closest_to_carries(layout, sample, distance == nullptr && is_guessed(layout, Field::carry));
    if (is_guessed(layout, Field::apex)) {
        layout = first_near(std::array{layout, with_unit(layout, Field::apex, "ft")}, sample,
                            Field::apex);
    }
    return with_likely_sides(std::move(layout), sample);
}

}  // namespace lipout
