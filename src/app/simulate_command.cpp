#include <app/commands.hpp>
#include <app/conditions.hpp>
#include <app/console.hpp>
#include <lipout/core/pipeline.hpp>
#include <lipout/formats/tables/shot_table.hpp>
#include <lipout/os/input_file.hpp>

namespace lipout {
namespace {

constexpr std::size_t rows_per_block = 256;

struct PrintedBlock {
    std::string csv;
    std::vector<std::string> problems;
};

Ball starting_ball(const TableShot& shot, const Conditions& conditions) {
    if (!shot.state) {
        return strike(conditions.tee, conditions.aimed(shot.launch));
    }
    Ball ball = *shot.state;
    ball.position -= conditions.line.origin;
    return ball;
}

PrintedBlock play_block(std::span<const TableShot> shots, const Conditions& conditions) {
    std::vector<Ball> balls;
    for (const TableShot& shot : shots) {
        if (shot.problem.empty()) {
            balls.push_back(starting_ball(shot, conditions));
        }
    }
    std::vector<Outcome> outcomes(balls.size());
    simulate_batch(conditions.world, conditions.air, balls, outcomes, 1, conditions.stepping);

    PrintedBlock block;
    std::size_t played = 0;
    for (const TableShot& shot : shots) {
        if (shot.problem.empty()) {
            const Ball& ball = balls[played];
            const Launch launch = shot.state ? launch_of(ball) : conditions.aimed(shot.launch);
            append_row(shot_row(ball.position, launch, outcomes[played], conditions.line),
                       conditions.units, block.csv);
            ++played;
        } else {
            append_empty_row("error", block.csv);
            block.problems.push_back(shot.problem);
        }
        block.csv += '\n';
    }
    return block;
}

int run_simulate(const Arguments& arguments) {
    const auto threads = static_cast<int>(arguments.integer("--threads", 0, 1024).value_or(0));
    InputFile input(*arguments.text("FILE"));
    const Conditions conditions = read_conditions(arguments);
    ShotTable table([&] { return input.read(); }, input.name());

    print(row_header(conditions.units) + '\n');
    int status = 0;
    const auto take = [&] {
        std::vector<Record> rows = table.next_rows(rows_per_block);
        return rows.empty() ? std::nullopt : std::optional(std::move(rows));
    };
    const auto work = [&](const std::vector<Record>& rows) {
        return play_block(parse_shots(table.layout(), rows), conditions);
    };
    const auto give = [&](const PrintedBlock& block) {
        for (const std::string& problem : block.problems) {
            report(problem);
            status = 1;
        }
        print(block.csv);
    };
    Pipeline<std::vector<Record>, PrintedBlock>::run(threads, {take, work, give});
    return status;
}

}  // namespace

Command simulate_command() {
    return {.name = "simulate",
            .summary = "Hit every shot of a CSV file and print a row for each",
            .options = with_condition_options({
                {"FILE", "", "Launches or ball states; - reads standard input", true},
                {"--threads", "N", "How many to use (default: every core)"},
            }),
            .run = run_simulate};
}

}  // namespace lipout
