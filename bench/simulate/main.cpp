// The whole of `lipout simulate`, from start to exit, on one thread and on two.

#include <lipout/core/rng.hpp>

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <string_view>

namespace lipout {
namespace {

std::filesystem::path scratch_file(std::string_view name) {
    return std::filesystem::temp_directory_path() / fmt::format("lipout-{}-{}.csv", getpid(), name);
}

/// Shots of every club, from wedges to drives.
void write_launches(const std::filesystem::path& path, std::int64_t rows) {
    std::ofstream file(path);
    file << "ball_speed_mph,launch_deg,direction_deg,spin_rpm,spin_axis_deg\n";
    Rng rng(1);
    for (std::int64_t row = 0; row < rows; ++row) {
        const double club = rng.uniform();
        const double launch = std::lerp(30.0, 10.0, club) + rng.uniform(-3.0, 3.0);
        const double direction = rng.uniform(-5.0, 5.0);
        file << fmt::format("{:.2f},{:.2f},{:.2f},{:.0f},{:.2f}\n", std::lerp(60.0, 175.0, club),
                            launch, direction, std::lerp(9500.0, 2400.0, club),
                            rng.uniform(-15.0, 15.0));
    }
}

struct Cost {
    double seconds = HUGE_VAL;
    double processor_seconds = 0.0;
    double megabytes = 0.0;
    bool succeeded = false;
};

Cost run_simulate(const std::filesystem::path& table, const char* threads) {
    const std::filesystem::path results = scratch_file(threads);
    std::filesystem::remove(results);
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        dup2(creat(results.c_str(), 0600), STDOUT_FILENO);
        execl(LIPOUT_EXECUTABLE, "lipout", "simulate", table.c_str(), "--threads", threads,
              nullptr);
        _exit(1);
    }
    int status = 1;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
    };
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            seconds(usage.ru_utime) + seconds(usage.ru_stime),
            static_cast<double>(usage.ru_maxrss) / 1024.0, status == 0};
}

bool have_same_bytes(const std::filesystem::path& first, const std::filesystem::path& second) {
    using Bytes = std::istreambuf_iterator<char>;
    std::ifstream a(first);
    std::ifstream b(second);
    return std::equal(Bytes(a), Bytes(), Bytes(b), Bytes());
}

/// The two take turns, and the quickest run of each counts.
void simulate_rows(benchmark::State& state) {
    const std::filesystem::path table = scratch_file("launches");
    write_launches(table, state.range(0));
    Cost one;
    Cost two;
    while (state.KeepRunning()) {
        one = std::ranges::min(one, run_simulate(table, "1"), {}, &Cost::seconds);
        two = std::ranges::min(two, run_simulate(table, "2"), {}, &Cost::seconds);
        state.SetIterationTime(two.seconds);
    }
    if (!one.succeeded || !two.succeeded ||
        !have_same_bytes(scratch_file("1"), scratch_file("2"))) {
        state.SkipWithError("the runs failed, or printed different bytes");
    }
    state.counters["rows_a_second_on_one"] = static_cast<double>(state.range(0)) / one.seconds;
    state.counters["speed_of_two"] = one.seconds / two.seconds;
    state.counters["work_of_two"] = two.processor_seconds / one.processor_seconds;
    state.counters["peak_MB"] = two.megabytes;
    for (const char* name : {"launches", "1", "2"}) {
        std::filesystem::remove(scratch_file(name));
    }
}

BENCHMARK(simulate_rows)
    ->Arg(100'000)
    ->Iterations(5)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(simulate_rows)
    ->Arg(1'000'000)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lipout

BENCHMARK_MAIN();
