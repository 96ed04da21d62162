#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/output_files.hpp>
#include <app/plots/plots.hpp>
#include <app/table_shots.hpp>
#include <lipout/formats/tables/comparison.hpp>

#include <nlohmann/json.hpp>

#include <filesystem>
#include <optional>
#include <string>

namespace lipout {
namespace {

int run_compare(const Arguments& arguments) {
    const std::optional<std::string> plot = read_png_file(arguments, "--plot");
    const Conditions conditions = read_conditions(arguments);
    const int threads = read_threads(arguments);
    const WholeTable table = read_measured_shots(arguments, conditions);
    const Comparison comparison =
        compare(table.shots, play_table(table.shots, conditions, threads));
    if (plot) {
        const std::string name = std::filesystem::path(table.layout.file).filename().string();
        save_plot(*plot, comparison_plot(comparison, name, conditions.units));
    }
    print(arguments.has("--json")
              ? dump_json(comparison_json(comparison, conditions.units)) + '\n'
              : comparison_text(comparison, conditions.units) +
                    "Bias is the simulated figure minus the file's, on average.\n");
    return 0;
}

}  // namespace

Command compare_command() {
    return {.name = "compare",
            .summary = "Hit the shots of a launch monitor's file and compare the results",
            .options = with_table_options({
                {"--plot", "FILE.png", "Draw the simulated results against the file's"},
                json_option,
            }),
            .run = run_compare,
            .examples = {"lipout compare range.csv --temperature 15 --plot range.png"}};
}

}  // namespace lipout
