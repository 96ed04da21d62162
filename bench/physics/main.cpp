// Lipout beside general engines, on the same ground and the same work. It ends with the ratios.

#include "workload.hpp"

#include <lipout/collision/bvh.hpp>
#include <lipout/physics/flight_batch.hpp>
#include <lipout/physics/simulate.hpp>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <optional>

namespace lipout {
namespace {

/// Each workload is made when it is first used, so that a filtered run is quick.
class Workloads {
public:
    Workload& with(const std::string& triangles) {
        const std::map<std::string, int> cells{{"100k", 224}, {"1M", 707}, {"10M", 2236}};
        return made_.try_emplace(triangles, cells.at(triangles)).first->second;
    }

private:
    std::map<std::string, Workload> made_;
};

/// The share of sweeps whose end, where it hits or not, is within a millimetre of Lipout's.
double agreement(Workload& work, std::span<const SweepQuery> queries,
                 std::span<const float> fractions) {
    std::vector<float> ours(queries.size());
    work.engine("lipout").sweep(queries, ours);
    double agreed = 0.0;
    for (std::size_t i = 0; i < queries.size(); ++i) {
        const float apart = std::abs(std::min(ours[i], 1.0F) - std::min(fractions[i], 1.0F));
        agreed += apart * -queries[i].motion.y < 1e-3F ? 1.0 : 0.0;
    }
    return agreed / static_cast<double>(queries.size());
}

void measure_sweeps(benchmark::State& state, Workload& work, const std::string& name,
                    std::span<const SweepQuery> queries) {
    Engine& engine = work.engine(name);
    std::vector<float> fractions(queries.size());
    while (state.KeepRunningBatch(std::ssize(queries))) {
        engine.sweep(queries, fractions);
    }
    const auto misses = static_cast<double>(std::ranges::count(fractions, missed));
    state.counters["hit"] = 1.0 - misses / static_cast<double>(queries.size());
    state.counters["agree"] = agreement(work, queries, fractions);
    if (state.counters["agree"] < 0.99) {
        state.SkipWithError("its sweeps do not hit what Lipout's hit");
    }
}

void measure_shots(benchmark::State& state, Workload& work, const std::string& name) {
    // Enough to keep a peer's world full for most of the run.
    const auto balls = std::span{work.shots}.first(name == "lipout" ? work.shots.size() : 1024);
    Engine& engine = work.engine(name);
    std::vector<Outcome> outcomes(balls.size());
    engine.play(balls.first(1), std::span{outcomes}.first(1));  // Any set-up that it has put off.
    while (state.KeepRunningBatch(std::ssize(balls))) {
        engine.play(balls, outcomes);
    }
    const auto count = static_cast<double>(outcomes.size());
    for (const Outcome& outcome : outcomes) {
        state.counters["seconds"].value += outcome.finish_time / count;
        const Vec2 edge = abs(plan(outcome.finish)) - work.world.bounds().high.x;
        const bool fell_through = outcome.ending == Ending::out && std::max(edge.x, edge.y) < 0.0;
        state.counters["lost"].value += fell_through ? 1.0 / count : 0.0;
        state.counters["restless"].value += outcome.ending == Ending::timeout ? 1.0 / count : 0.0;
    }
}

void measure_threads(benchmark::State& state, const Workload& work, int threads) {
    std::vector<Outcome> outcomes(work.shots.size());
    while (state.KeepRunningBatch(std::ssize(outcomes))) {
        simulate_batch(work.world, {}, work.shots, outcomes, threads);
    }
}

void measure_build(benchmark::State& state, const Workload& work) {
    const auto triangles = static_cast<std::int64_t>(work.ground.triangle_count());
    while (state.KeepRunningBatch(triangles)) {
        const World world = work.ground.world();
        state.counters["bytes"] =
            static_cast<double>(world.bvh().memory_bytes()) / static_cast<double>(triangles);
    }
}

/// One step of a drive's flight, alone or as one of a batch.
void measure_flight(benchmark::State& state, bool batched) {
    constexpr int steps = 64;
    const Aerodynamics air(Air{});
    Flight<double> start = flight_of({.velocity = {0, 14, -75}, .spin = {270, 20, 0}}, 0.0);
    while (state.KeepRunningBatch(steps * FlightBatch::size)) {
        FlightBatch batch;
        for (std::size_t lane = 0; lane < FlightBatch::size; ++lane) {
            benchmark::DoNotOptimize(start);
            Flight<double> flight = start;
            for (int step = 0; !batched && step < steps; ++step) {
                flight = fly(air, flight, default_step(BallModel::full));
            }
            batch.set(lane, flight);
        }
        for (int step = 0; batched && step < steps; ++step) {
            batch.fly(air, default_step(BallModel::full));
        }
        benchmark::DoNotOptimize(batch);
    }
}

void register_all(Workloads& all) {
    using State = benchmark::State;
    const auto add = [](const std::string& name, const std::function<void(State&)>& measure) {
        return benchmark::RegisterBenchmark(name.c_str(), measure);
    };
    for (const std::string& name : Workload::engine_names()) {
        add("paths/" + name, [&all, name](State& state) {
            measure_sweeps(state, all.with("1M"), name, all.with("1M").along_paths);
        });
        add("scattered/" + name, [&all, name](State& state) {
            measure_sweeps(state, all.with("1M"), name, all.with("1M").scattered);
        });
        if (name != "embree") {
            add("shots/" + name,
                [&all, name](State& state) { measure_shots(state, all.with("1M"), name); });
        }
    }
    for (const std::string size : {"100k", "10M"}) {
        add("shots_" + size,
            [&all, size](State& state) { measure_shots(state, all.with(size), "lipout"); });
    }
    for (const int threads : {1, 2}) {
        add(fmt::format("threads/{}", threads), [&all, threads](State& state) {
            measure_threads(state, all.with("1M"), threads);
        })->UseRealTime();
    }
    add("build", [&all](State& state) { measure_build(state, all.with("1M")); })->UseRealTime();
    add("flight/scalar", [](State& state) { measure_flight(state, false); });
    add("flight/batch", [](State& state) { measure_flight(state, true); });
}

/// Also keeps the best time of each benchmark, since other work on the machine only adds to it.
class RatioReporter final : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            failed_ = failed_ || run.error_occurred;
            if (run.run_type == Run::RT_Iteration && !run.error_occurred) {
                const double time = run.run_name.time_type.empty() ? run.GetAdjustedCPUTime()
                                                                   : run.GetAdjustedRealTime();
                double& best = best_.try_emplace(run.run_name.function_name, time).first->second;
                best = std::min(best, time);
            }
        }
    }

    void print_ratio(const char* label, const std::string& slower,
                     const std::string& faster) const {
        if (best_.contains(slower) && best_.contains(faster)) {
            fmt::print("{:<46}{:>6.2f}x   ({:.1f} / {:.1f} ns)\n", label,
                       best_.at(slower) / best_.at(faster), best_.at(slower), best_.at(faster));
        }
    }

    [[nodiscard]] bool failed() const { return failed_; }

private:
    std::map<std::string, double> best_;
    bool failed_ = false;
};

void print_ratios(const RatioReporter& times) {
    fmt::print("\n");
    times.print_ratio("Sweeps along paths, against Jolt", "paths/jolt", "paths/lipout");
    times.print_ratio("Sweeps along paths, against Bullet", "paths/bullet", "paths/lipout");
    times.print_ratio("Sweeps along paths, against Embree's rays", "paths/embree", "paths/lipout");
    times.print_ratio("Scattered sweeps, against Jolt", "scattered/jolt", "scattered/lipout");
    times.print_ratio("Scattered sweeps, against Bullet", "scattered/bullet", "scattered/lipout");
    times.print_ratio("Scattered sweeps, against Embree's rays", "scattered/embree",
                      "scattered/lipout");
    times.print_ratio("Whole shots, against Jolt", "shots/jolt", "shots/lipout");
    times.print_ratio("Whole shots, against Bullet", "shots/bullet", "shots/lipout");
    times.print_ratio("Flight in a batch, against one at a time", "flight/scalar", "flight/batch");
    times.print_ratio("Two threads, against one", "threads/1", "threads/2");
    times.print_ratio("Time a shot on 1M triangles, over 100k", "shots/lipout", "shots_100k");
    times.print_ratio("Time a shot on 10M triangles, over 1M", "shots_10M", "shots/lipout");
}

}  // namespace
}  // namespace lipout

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    lipout::Workloads workloads;
    lipout::register_all(workloads);
    lipout::RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    lipout::print_ratios(reporter);
    return reporter.failed() ? 1 : 0;
}
