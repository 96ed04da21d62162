#include <lipout/formats/tables/wrong_unit.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/tables/comparison.hpp>
#include <lipout/formats/text/encoding.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {
namespace {

/// Columns that might all be in another unit.
struct UnitSuspect {
    std::vector<Field> fields;
    std::vector<std::string_view> units;
    std::string_view option;  ///< That gives their unit, if one does.
};

/// The mean error of the carry, or else of the total, plus that of the apex.
double distance_error(std::span<const TableShot> shots, std::span<const ShotRow> rows) {
    PerField<std::optional<double>> errors;
    for (const Agreement& agreement : compare(shots, rows).results) {
        errors[agreement.result] = agreement.mean_absolute_error();
    }
    return errors[Field::carry].value_or(errors[Field::total].value_or(0.0)) +
           errors[Field::apex].value_or(0.0);
}

/// The shots as they are if those of `fields` that were taken in `taken` are in `unit`.
std::vector<TableShot> in_other_unit(const TableLayout& layout, std::span<const TableShot> shots,
                                     std::span<const Field> fields, const NamedUnit& taken,
                                     const NamedUnit& unit) {
    std::vector<TableShot> others(shots.begin(), shots.end());
    const double ratio = unit.size / taken.size;
    for (TableShot& shot : others) {
        for (const Field field : fields) {
            if (shot.readings[field] && layout.columns[field]->unit == &taken) {
                *shot.readings[field] *= ratio;
                shot.launch.speed *= field == Field::ball_speed ? ratio : 1.0;
            }
        }
    }
    return others;
}

std::string wrong_unit_complaint(const TableLayout& layout, const Column& column,
                                 const UnitSuspect& suspect, std::string_view symbol) {
    const bool by_option = column.unit_assumed && !suspect.option.empty();
    return fmt::format(
        "an ordinary ball fits if \"{}\" is in {} rather than {}, so the scales would only change "
        "the unit; {}",
        excerpt(layout.headings[column.index]), symbol, column.unit->symbol,
        by_option ? fmt::format("give {} {}", suspect.option, symbol)
                  : "name the right unit in the header");
}

}  // namespace

void refuse_if_wrong_unit(const TableLayout& layout, std::span<const TableShot> shots,
                          BallScales given, BallScales fitted, const ShotPlayer& play) {
    const Field reach = layout.columns[Field::carry] ? Field::carry : Field::total;
    const std::vector<UnitSuspect> suspects{
        {{reach, Field::apex}, {"yd", "m", "ft"}, "--distance-unit"},
        {{reach}, {"yd", "m", "ft"}, ""},
        {{Field::ball_speed}, {"mph", "km/h", "m/s"}, "--speed-unit"},
        {{Field::apex}, {"yd", "ft"}, ""}};
    const std::vector<ShotRow> rows = play(shots, given);
    constexpr double rounding = 0.1;  // Metres.
    const double longest = std::ranges::max(rows, {}, &ShotRow::carry).carry;
    double least = std::min({distance_error(shots, play(shots, fitted)) + rounding,
                             distance_error(shots, rows) / 2.0, longest / 10.0});
    std::string complaint;
    for (const UnitSuspect& suspect : suspects) {
        const Field first = suspect.fields.front();
        const std::optional<Column>& column = layout.columns[first];
        for (const std::string_view symbol : suspect.units) {
            // Heights differ too much between vendors for a tenth to show.
            if (!column || column->unit->symbol == symbol ||
                (first == Field::apex && column->unit->symbol == "m" && symbol == "yd")) {
                continue;
            }
            const std::vector<TableShot> others =
                in_other_unit(layout, shots, suspect.fields, *column->unit, known_unit(symbol));
            const double error =
                distance_error(others, first == Field::ball_speed ? play(others, given) : rows);
            if (error < least) {
                least = error;
                complaint = wrong_unit_complaint(layout, *column, suspect, symbol);
            }
        }
    }
    if (!complaint.empty()) {
        fail(layout.file, "{}", complaint);
    }
}

}  // namespace lipout
