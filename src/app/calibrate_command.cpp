#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/stored_profiles.hpp>
#include <app/table_shots.hpp>
#include <app/wrong_unit.hpp>
#include <lipout/core/error.hpp>
#include <lipout/core/least_squares.hpp>
#include <lipout/formats/tables/comparison.hpp>
#include <lipout/text/numbers.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lipout {
namespace {

constexpr std::size_t most_fitted_shots = 1000;
constexpr std::size_t few_shots = 10;

/// The distance that a shot is fitted by: its carry or, failing that, its total.
std::optional<Field> reach_of(const TableShot& shot) {
    for (const Field field : {Field::carry, Field::total}) {
        if (shot.readings[field] > 0.0) {
            return field;
        }
    }
    return std::nullopt;
}

/// Spread evenly over the file.
std::vector<TableShot> shots_to_fit(const MeasuredShots& table) {
    const std::size_t usable = std::ranges::count_if(
        table.shots, [](const auto& shot) { return reach_of(shot).has_value(); });
    if (usable == 0) {
        fail(table.file, "has no carry or total, but calibrating needs one");
    }
    const std::size_t stride = (usable + most_fitted_shots - 1) / most_fitted_shots;
    std::vector<TableShot> chosen;
    std::size_t seen = 0;
    for (const TableShot& shot : table.shots) {
        if (reach_of(shot) && seen++ % stride == 0) {
            chosen.push_back(shot);
        }
    }
    return chosen;
}

Conditions with_scales(Conditions conditions, std::span<const double> scales) {
    conditions.air.drag_scale = std::clamp(scales[0], 0.0, most_scale);
    conditions.air.lift_scale = std::clamp(scales[1], 0.0, most_scale);
    return conditions;
}

/// Distance comes first. Less drag and more lift both lengthen a shot, so the apex is there to tell
/// them apart, and a slight pull towards 1 settles what the file leaves open.
std::vector<double> misfits_of(std::span<const TableShot> shots, std::span<const ShotRow> rows,
                               std::span<const double> scales) {
    constexpr double apex_weight = 0.2;
    constexpr double tolerable_apex_bias = 2.0;  // Metres; near this, its cost grows steeply.
    const double weight = 1.0 / std::sqrt(static_cast<double>(shots.size()));
    std::vector<double> misfits{scales[0] - 1.0, scales[1] - 1.0};
    Agreement apexes{.result = Field::apex};
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const auto misfit = [&](Field result) {
            const double error = result_in(rows[index], result) - *shots[index].readings[result];
            return weight * robust_residual(error, 0.3);
        };
        misfits.push_back(misfit(*reach_of(shots[index])));
        if (shots[index].readings[Field::apex] > 0.0) {
            misfits.push_back(apex_weight * misfit(Field::apex));
            apexes.pairs.emplace_back(*shots[index].readings[Field::apex], rows[index].apex);
        }
    }
    if (!apexes.pairs.empty()) {
        misfits.push_back(std::pow(apexes.bias() / tolerable_apex_bias, 2));
    }
    return misfits;
}

Conditions calibrated(const MeasuredShots& table, const Conditions& conditions, int threads) {
    const std::vector<TableShot> shots = shots_to_fit(table);
    const auto misfits = [&](std::span<const double> scales) {
        return misfits_of(shots, play_table(shots, with_scales(conditions, scales), threads),
                          scales);
    };
    const std::vector<double> best =
        least_squares(misfits, {conditions.air.drag_scale, conditions.air.lift_scale}, 1e-3);
    refuse_if_wrong_unit(table.layout, shots, conditions, with_scales(conditions, best), threads);
    if (shots.size() < few_shots) {
        report(
            fmt::format("{}: fewer than {} shots, so the scales are rough", table.file, few_shots));
    }
    if (std::abs(best[0] - 1.0) > 0.3 || std::abs(best[1] - 1.0) > 0.3) {
        report(table.file + ": no golf ball differs this much; check the units and the weather");
    }
    return with_scales(conditions, std::array{rounded(best[0], 4), rounded(best[1], 4)});
}

int run_calibrate(const Arguments& arguments) {
    const Conditions given = read_conditions(arguments);
    if (given.stepping.model == BallModel::basic) {
        throw UsageError("--model basic has no drag or lift to calibrate");
    }
    const int threads = read_threads(arguments);
    const std::optional<std::string> owner = arguments.text("--profile");
    const int profile = owner ? profile_called(stored_profiles(), *owner).id : 0;
    const MeasuredShots table = read_measured_shots(arguments, given);
    const Conditions best = calibrated(table, given, threads);
    const Comparison before = compare(table.shots, play_table(table.shots, given, threads));
    const Comparison after = compare(table.shots, play_table(table.shots, best, threads));
    if (arguments.has("--json")) {
        Json object{{"drag_scale", best.air.drag_scale}, {"lift_scale", best.air.lift_scale}};
        object.update(comparison_json(after, given.units));
        object["before"] = comparison_json(before, given.units);
        print(dump_json(object) + '\n');
    } else {
        print(fmt::format(
            "Before\n{}\nAfter\n{}\nFor this ball, use --drag-scale {} --lift-scale {}\n",
            comparison_text(before, given.units), comparison_text(after, given.units),
            best.air.drag_scale, best.air.lift_scale));
    }
    if (owner) {
        store_ball(profile, best.air.drag_scale, best.air.lift_scale);
        report(fmt::format("{} now plays with this ball", *owner));
    }
    return 0;
}

}  // namespace

Command calibrate_command() {
    return {.name = "calibrate",
            .summary = "Find the drag and lift scales that fit a launch monitor's file best",
            .options = with_table_options(
                {{"--profile", "NAME", "Give this player the ball, in the game"}, json_option}),
            .run = run_calibrate,
            .examples = {"lipout calibrate range.csv --temperature 15"}};
}

}  // namespace lipout
