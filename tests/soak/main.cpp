// Plays seeded shots over hard ground, and counts those that break a law.

#include "scenes.hpp"

#include <lipout/core/error.hpp>
#include <lipout/core/parallel.hpp>
#include <lipout/physics/simulate.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <mutex>
#include <numeric>
#include <vector>

namespace lipout {
namespace {

constexpr std::string_view usage = "lipout_soak [--shots N] [--seed N] [--scene NAME | TERRAIN...]";

struct SoakOptions {
    std::uint64_t shots = 10'000'000;  ///< Shared among the scenes that are played.
    std::uint64_t seed = 1;
    std::string_view scene;
    std::vector<std::filesystem::path> terrains;  ///< In place of the built-in scenes.
};

struct Tally {
    std::uint64_t shots = 0;
    std::uint64_t bounces = 0;
    std::array<std::uint64_t, fault_names.size()> faults{};

    [[nodiscard]] std::uint64_t fault_count() const {
        return std::accumulate(faults.begin(), faults.end(), std::uint64_t{0});
    }
    void add(const Tally& other) {
        shots += other.shots;
        bounces += other.bounces;
        std::ranges::transform(faults, other.faults, faults.begin(), std::plus{});
    }
};

std::uint64_t count_from(std::string_view option, std::string_view text) {
    std::uint64_t count = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), count);
    if (error != std::errc{} || end != text.end()) {
        fail(option, "is '{}', but must be a whole number", text);
    }
    return count;
}

SoakOptions read_options(std::span<char*> arguments) {
    SoakOptions options;
    for (std::size_t i = 1; i < arguments.size(); ++i) {
        const std::string_view option = arguments[i];
        if (!option.starts_with('-')) {
            options.terrains.emplace_back(option);
            continue;
        }
        const std::string_view value = ++i < arguments.size() ? arguments[i] : "";
        if (option == "--shots") {
            options.shots = count_from(option, value);
        } else if (option == "--seed") {
            options.seed = count_from(option, value);
        } else if (option != "--scene") {
            fail(option, "is not an option; usage: {}", usage);
        } else if (std::ranges::count(soak_scenes(), value, &SoakEntry::name) == 0) {
            fail(option, "is '{}', which is not in the table that a short run prints", value);
        } else {
            options.scene = value;
        }
    }
    if (!options.scene.empty() && !options.terrains.empty()) {
        fail("--scene", "cannot go with a terrain file; usage: {}", usage);
    }
    return options;
}

/// With every digit, so that the shot can be played again.
std::string describe(const Ball& ball) {
    const auto triple = [](Vec3 v) { return fmt::format("{{{}, {}, {}}}", v.x, v.y, v.z); };
    return fmt::format("{{{}, {}, {}, {}}}", triple(ball.position), triple(ball.velocity),
                       triple(ball.spin), ball.time);
}

/// Each shot of a run may start where the one before it stopped.
Tally play_run(const SoakScene& scene, Rng rng, std::uint64_t shots) {
    Tally tally{.shots = shots};
    std::optional<Ball> lie;
    for (std::uint64_t i = 0; i < shots; ++i) {
        const Ball ball = scene.deal(scene.world, rng, lie);
        const Shot shot = simulate(scene.world, {}, ball);
        const std::optional<Foul> foul = scene.referee.judge(shot);
        tally.bounces += shot.outcome.bounces;
        const bool rests = shot.outcome.ending == Ending::rest && !foul;
        lie = rests ? std::optional{shot.path.back()} : std::nullopt;
        if (foul && ++tally.faults[static_cast<std::size_t>(foul->fault)] == 1) {
            fmt::print(stderr, "{}: from {}\n    at {}\n",
                       fault_names[static_cast<std::size_t>(foul->fault)], describe(ball),
                       describe(foul->ball));
        }
    }
    return tally;
}

Tally play_scene(const SoakScene& scene, std::uint64_t seed, std::uint64_t shots) {
    constexpr std::uint64_t run_length = 200;
    Tally tally;
    std::mutex mutex;
    parallel_for((shots + run_length - 1) / run_length, 0, [&](std::size_t run) {
        const Tally part =
            play_run(scene, Rng(seed, run), std::min(run_length, shots - run * run_length));
        const std::lock_guard lock(mutex);
        tally.add(part);
    });
    return tally;
}

void print_row(std::string_view name, const Tally& tally) {
    fmt::print("{:<30}{:>10}{:>11}{:>9}\n", name, tally.shots, tally.bounces,
               fmt::join(tally.faults, ""));
    std::fflush(stdout);
}

bool soak(const SoakOptions& options) {
    fmt::print("{:<30}{:>10}{:>11}{:>9}\n", "scene", "shots", "bounces",
               fmt::join(fault_names, ""));
    std::fflush(stdout);
    Tally total;
    const auto play = [&](std::string_view name, const SoakScene& scene, std::uint64_t shots) {
        const Tally tally = play_scene(scene, options.seed, shots);
        print_row(name, tally);
        total.add(tally);
    };
    for (const SoakEntry& entry : soak_scenes()) {
        if (options.scene == entry.name) {
            play(entry.name, entry.make(entry.name), options.shots);
        } else if (options.scene.empty() && options.terrains.empty()) {
            play(entry.name, entry.make(entry.name), options.shots * entry.percent / 100);
        }
    }
    for (const std::filesystem::path& path : options.terrains) {
        play(path.filename().string(), terrain_scene(path),
             options.shots / options.terrains.size());
    }
    print_row("all", total);
    return total.fault_count() == 0;
}

}  // namespace
}  // namespace lipout

int main(int argc, char** argv) {
    try {
        return lipout::soak(lipout::read_options({argv, argv + argc})) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "lipout_soak: %s\n", error.what());
        return 2;
    }
}
