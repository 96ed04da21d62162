#include <app/commands.hpp>
#include <app/conditions.hpp>
#include <app/console.hpp>
#include <app/output_files.hpp>
#include <app/plots/plots.hpp>
#include <lipout/os/files.hpp>

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace lipout {
namespace {

Launch read_launch(const Arguments& arguments) {
    const auto value = [&](std::string_view name, Field field) {
        return read_field(arguments, name, field).value_or(0.0);
    };
    return {.speed = value("--speed", Field::ball_speed),
            .elevation = value("--launch", Field::launch),
            .heading = value("--direction", Field::direction),
            .spin_rate = value("--spin", Field::spin),
            .spin_tilt = value("--axis", Field::spin_axis)};
}

int run_shot(const Arguments& arguments) {
    const Launch launch = read_launch(arguments);
    const std::optional<std::string> plot = read_png_file(arguments, "--plot");
    const std::optional<std::string> trace = read_output_file(arguments, "--trace");
    const Conditions conditions = read_conditions(arguments);
    const Shot shot = conditions.hit(launch);
    const ShotRow row = conditions.row(launch, shot.outcome);
    if (trace) {
        write_file(*trace, trace_csv(shot, conditions.line));
    }
    if (plot) {
        save_plot(*plot, flight_plot(shot, row, conditions.line, conditions.units));
    }
    print(arguments.has("--json") ? dump_json(row_json(row, conditions.units)) + '\n'
                                  : row_text(row, conditions.units));
    return 0;
}

}  // namespace

Command shot_command() {
    return {
        .name = "shot",
        .summary = "Hit one shot and print its figures",
        .options = with_condition_options({
            {"--speed", "SPEED", "Of the ball, in mph or with a unit (75m/s, 270km/h)", true},
            {"--launch", "DEG", "Angle above the level", true},
            {"--spin", "RPM", "Backspin is positive", true},
            {"--axis", "DEG", "Tilt of the spin axis; positive curves right (default: 0)"},
            {"--direction", "DEG", "Right of the target is positive (default: 0)"},
            {"--plot", "FILE.png", "Draw the shot from the side and from above"},
            {"--trace", "FILE.csv", "Save the ball's state at every step"},
            json_option,
        }),
        .run = run_shot,
        .examples = {"lipout shot --speed 171 --launch 10.4 --spin 2545 --axis -4 --plot drive.png",
                     "lipout shot --speed 2.5m/s --launch 0 --spin 0 --surface green --cup 0,-3"}};
}

}  // namespace lipout
