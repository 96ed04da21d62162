#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/stored_profiles.hpp>
#include <app/table_shots.hpp>
#include <lipout/core/error.hpp>
#include <lipout/formats/tables/calibration.hpp>
#include <lipout/formats/tables/comparison.hpp>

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

Conditions with_ball(Conditions conditions, BallScales ball) {
    conditions.air.drag_scale = ball.drag;
    conditions.air.lift_scale = ball.lift;
    return conditions;
}

Conditions calibrated(const WholeTable& table, const Conditions& given, int threads) {
    const auto play = [&](std::span<const TableShot> shots, BallScales ball) {
        return play_table(shots, with_ball(given, ball), threads);
    };
    const Calibration found =
        calibrate_ball(table, {given.air.drag_scale, given.air.lift_scale}, play);
    std::ranges::for_each(found.doubts, report);
    return with_ball(given, found.ball);
}

int run_calibrate(const Arguments& arguments) {
    const Conditions given = read_conditions(arguments);
    if (given.stepping.model == BallModel::basic) {
        throw UsageError("--model basic has no drag or lift to calibrate");
    }
    const int threads = read_threads(arguments);
    const std::optional<std::string> owner = arguments.text("--profile");
    const int profile = owner ? profile_called(stored_profiles(), *owner).id : 0;
    const WholeTable table = read_measured_shots(arguments, given);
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
