// How the time of each 2D algorithm grows. `growth` is its CPU time on ten times the points or
// pixels, over its time on the number in the benchmark's name; the aim is at most 15.

#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/shapes/hull.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shapes/sprite.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <iterator>
#include <vector>

namespace lipout {
namespace {

Rod wandering_rod(std::int64_t points) {
    Rng rng{1, 0};
    Rod rod{.points = {{0.0, 0.0}}};
    while (std::ssize(rod.points) < points) {
        const Vec2 step = turned({rng.uniform(0.2, 5.0), 0.0}, rng.uniform(-pi, pi));
        rod.points.push_back(rod.points.back() + step);
    }
    return rod;
}

/// Points spread over a letter C.
std::vector<Vec2> cloud(std::int64_t count) {
    Rng rng{2, 0};
    std::vector<Vec2> points(count);
    for (Vec2& point : points) {
        point = turned({std::sqrt(rng.uniform(0.3, 1.0)), 0.0}, rng.uniform(0.5, 2.0 * pi - 0.5));
    }
    return points;
}

template <typename IsSolid>
Image square_sprite(std::int64_t pixels, const IsSolid& is_solid) {
    const int side = static_cast<int>(std::lround(std::sqrt(pixels)));
    Image image{side, side};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            image(column, row).alpha = is_solid(Vec2{column, row}, side) ? 255 : 0;
        }
    }
    return image;
}

/// The same wheel, with teeth and a hole, at any size.
Image gear(std::int64_t pixels) {
    return square_sprite(pixels, [](Vec2 pixel, double side) {
        const Vec2 arm = pixel / side - 0.5;
        const double rim = 0.42 + 0.06 * std::sin(12.0 * std::atan2(arm.y, arm.x));
        return length(arm) > 0.15 && length(arm) < rim;
    });
}

/// A plate with a round hole every 24 pixels, so that its outline grows with its area.
Image sieve(std::int64_t pixels) {
    return square_sprite(pixels,
                         [](Vec2 pixel, double) { return length(mod(pixel, 24.0) - 12.0) > 7.0; });
}

std::size_t rod_pieces(const Rod& rod) {
    return meander(rod).size();
}

std::size_t path_pieces(const std::vector<Vec2>& points) {
    return merge_triangles(fan_of(closed_path(points))).size();
}

std::size_t hull_pieces(const std::vector<Vec2>& points) {
    return convex_pieces(Shapes{{concave_hull(points, usual_longest_edge(points))}}).size();
}

std::size_t exact_pieces(const Image& image) {
    return convex_pieces(sprite_outline(image, {.tolerance = 0.0})).size();
}

std::size_t simplified_pieces(const Image& image) {
    return convex_pieces(sprite_outline(image)).size();
}

template <typename Make, typename Work>
void growth(benchmark::State& state, Make make, Work work) {
    const auto seconds_for = [&](const auto& input) {
        const std::clock_t start = std::clock();
        benchmark::DoNotOptimize(work(input));
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    const auto small = make(state.range(0));
    const auto large = make(10 * state.range(0));
    double small_seconds = HUGE_VAL;
    double large_seconds = HUGE_VAL;
    for ([[maybe_unused]] auto iteration : state) {
        small_seconds = std::min(small_seconds, seconds_for(small));
        large_seconds = std::min(large_seconds, seconds_for(large));
    }
    state.counters["small_ms"] = 1e3 * small_seconds;
    state.counters["large_ms"] = 1e3 * large_seconds;
    state.counters["growth"] = large_seconds / small_seconds;
}

constexpr int runs = 5;

BENCHMARK_CAPTURE(growth, rod, wandering_rod, rod_pieces)->Arg(10'000)->Iterations(runs);
BENCHMARK_CAPTURE(growth, closed_path, cloud, path_pieces)->Arg(10'000)->Iterations(runs);
BENCHMARK_CAPTURE(growth, concave_hull, cloud, hull_pieces)->Arg(10'000)->Iterations(runs);
BENCHMARK_CAPTURE(growth, gear_exact, gear, exact_pieces)->Arg(400'000)->Iterations(runs);
BENCHMARK_CAPTURE(growth, gear, gear, simplified_pieces)->Arg(400'000)->Iterations(runs);
BENCHMARK_CAPTURE(growth, sieve_exact, sieve, exact_pieces)->Arg(100'000)->Iterations(runs);
BENCHMARK_CAPTURE(growth, sieve, sieve, simplified_pieces)->Arg(100'000)->Iterations(runs);

}  // namespace
}  // namespace lipout

BENCHMARK_MAIN();
