#include <app/table_shots.hpp>

#include <app/console.hpp>
#include <app/progress_line.hpp>
#include <lipout/core/error.hpp>
#include <lipout/core/pipeline.hpp>
#include <lipout/os/input_file.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace lipout {
namespace {

Ball starting_ball(const TableShot& shot, const Conditions& conditions) {
    if (!shot.state) {
        return strike(conditions.tee, conditions.aimed(shot.launch));
    }
    Ball ball = *shot.state;
    ball.position -= conditions.line.origin;
    return ball;
}

/// Plays the shots at `indices`, which all state the same weather, as one batch.
void play_in_one_air(std::span<const TableShot> shots, std::span<const std::size_t> indices,
                     const Conditions& conditions, std::span<ShotRow> rows) {
    std::vector<Ball> balls;
    balls.reserve(indices.size());
    for (const std::size_t index : indices) {
        balls.push_back(starting_ball(shots[index], conditions));
    }
    const Air air =
        with_weather(conditions.air, conditions.weather.over(shots[indices.front()].weather()),
                     conditions.line.heading);
    std::vector<Outcome> outcomes(balls.size());
    simulate_batch(conditions.world, air, balls, outcomes, 1, conditions.stepping);
    for (std::size_t at = 0; at < indices.size(); ++at) {
        const TableShot& shot = shots[indices[at]];
        const Launch launch = shot.state ? launch_of(balls[at]) : conditions.aimed(shot.launch);
        rows[indices[at]] = shot_row(balls[at].position, launch, outcomes[at], conditions.line);
    }
}

const NamedUnit* read_unit(const Arguments& arguments, std::string_view name,
                           const std::vector<std::string_view>& symbols) {
    const std::optional<std::size_t> index = arguments.choice(name, symbols);
    return index ? &known_unit(symbols[*index]) : nullptr;
}

}  // namespace

std::vector<Option> with_table_options(std::vector<Option> options) {
    options.insert(
        options.begin(),
        {"FILE", "", "A table of shots or a launch monitor's export; - is standard input", true});
    options.insert(options.end(),
                   {{"--speed-unit", "mph|km/h|m/s", "Of speeds for which the file names none"},
                    {"--distance-unit", "yd|m|ft", "Of distances for which the file names none"},
                    {"--threads", "N", "How many to use (default: every core)"}});
    return with_condition_options(std::move(options));
}

UnitHints read_unit_hints(const Arguments& arguments, const Conditions& conditions) {
    return {read_unit(arguments, "--speed-unit", {"mph", "km/h", "m/s"}),
            read_unit(arguments, "--distance-unit", {"yd", "m", "ft"}), conditions.weather};
}

std::vector<ShotRow> play_shots(std::span<const TableShot> shots, const Conditions& conditions) {
    std::vector<ShotRow> rows(shots.size());
    std::vector<std::size_t> batch;
    Weather weather;
    for (std::size_t index = 0; index < shots.size(); ++index) {
        if (!shots[index].playable()) {
            continue;
        }
        if (std::exchange(weather, shots[index].weather()) != shots[index].weather() &&
            !batch.empty()) {
            play_in_one_air(shots, std::exchange(batch, {}), conditions, rows);
        }
        batch.push_back(index);
    }
    if (!batch.empty()) {
        play_in_one_air(shots, batch, conditions, rows);
    }
    return rows;
}

std::vector<ShotRow> play_table(std::span<const TableShot> shots, const Conditions& conditions,
                                int threads) {
    using Block = std::span<const TableShot>;
    constexpr std::size_t block_size = 256;
    Block rest = shots;
    std::vector<ShotRow> rows;
    ProgressLine progress;
    const auto take = [&] {
        const Block block = rest.first(std::min(rest.size(), block_size));
        rest = rest.subspan(block.size());
        return block.empty() ? std::nullopt : std::optional(block);
    };
    const auto work = [&](Block block) { return play_shots(block, conditions); };
    const auto give = [&](const std::vector<ShotRow>& more) {
        rows.insert(rows.end(), more.begin(), more.end());
        progress.show(rows.size(),
                      static_cast<double>(rows.size()) / static_cast<double>(shots.size()));
    };
    Pipeline<Block, std::vector<ShotRow>>::run(threads, {take, work, give});
    return rows;
}

WholeTable read_measured_shots(const Arguments& arguments, const Conditions& conditions) {
    InputFile input(*arguments.text("FILE"));
    WholeTable table = read_shots([&] { return input.read(); }, input.name(),
                                  read_unit_hints(arguments, conditions));
    if (std::ranges::none_of(result_fields, [&](Field result) {
            return table.layout.columns[result].has_value();
        })) {
        fail(input.name(), "has no column of results to compare with, such as carry_yd");
    }
    std::ranges::for_each(table.notes, report);
    for (const TableShot& shot : table.shots) {
        if (!shot.playable()) {
            report(shot.problem + ", so it is left out");
        }
    }
    std::erase_if(table.shots, [](const TableShot& shot) {
        return !shot.playable() || !shot.states_a_result();
    });
    if (table.shots.empty()) {
        fail(input.name(), "has no row with both a launch and a result, such as a carry");
    }
    return table;
}

}  // namespace lipout
