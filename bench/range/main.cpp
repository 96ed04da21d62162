// The longest tick of the game, on real files, as the range opens and as shots are saved. A profile
// with no shots is the peer.
#include <app/play/request_handler.hpp>
#include <lipout/os/files.hpp>
#include <lipout/saves/practice_file.hpp>
#include <lipout/screens/range/range_screen.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace lipout {
namespace {

struct NoDevices : Devices {
    void play(Sound /*sound*/, double /*gain*/) override {}
    Image picture(const Frame& /*frame*/, glm::ivec2 /*size*/) override { return {}; }
};

Practice practice_of(std::uint64_t count) {
    Practice practice;
    Rng rng(1);
    for (std::uint64_t id = 1; id <= count; ++id) {
        const auto club = static_cast<Club>(rng.below(club_count - 1));
        practice.shots.push_back({.club = std::string(name_of(club)),
                                  .launch = stock_shot(club, rng.uniform(0.75, 0.85)),
                                  .source = ShotSource::monitor,
                                  .date = "2026-05-31",
                                  .club_data = {rng.uniform(30.0, 45.0), 0.03 * rng.normal(),
                                                0.03 * rng.normal(), 0.03 * rng.normal()},
                                  .id = id,
                                  .session = id / 100});
    }
    return practice;
}

double milliseconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

void visit_the_range(benchmark::State& state) {
    const std::filesystem::path folder = std::filesystem::current_path() / "build-bench" / "range";
    make_folders(folder);
    write_file(folder / shot_log_name, shot_log_text(practice_of(state.range(0))));
    Game game({.folders = {.config = folder, .data = folder, .state = folder}});
    ThreadExecutor executor;
    NoDevices devices;
    RequestHandler handler({}, executor, game.context().settings);
    const auto tick = [&](std::vector<MonitorShot> shots) {
        std::this_thread::sleep_for(std::chrono::duration<double>(tick_seconds));
        return milliseconds_of([&] {
            FromHost host = handler.poll();
            host.link.state = LinkStatus::State::connected;
            host.monitor_shots = std::move(shots);
            handler.carry_out(game.update({}, std::move(host)), devices);
        });
    };
    const auto range = std::make_shared<RangeScreen>(game.context(), range_course());

    double opening = 0.0;
    double saving = 0.0;
    for ([[maybe_unused]] const auto once : state) {
        state.counters["read_ms"] = milliseconds_of([&] {
            opening = milliseconds_of(
                [&] { handler.carry_out(game.carry_out({EnterScreen{range}}), devices); });
            while (!range->tee().book.is_open()) {
                opening = std::max(opening, tick({}));
            }
        });
        for (int ticks = 0; ticks < 200; ++ticks) {
            saving = std::max(
                saving, tick(std::vector<MonitorShot>(ticks % 10 == 9 ? 1 : 0,
                                                      {stock_shot(Club::driver, 0.8), {40.0}})));
        }
    }
    state.counters["opening_tick_ms"] = opening;
    state.counters["shot_tick_ms"] = saving;
}

BENCHMARK(visit_the_range)->Arg(0)->Arg(100'000)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lipout

BENCHMARK_MAIN();
