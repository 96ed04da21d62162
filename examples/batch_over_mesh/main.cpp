// Hits a thousand pitches from the middle of a mesh or a height map, and counts how they end.
#include <lipout/core/rng.hpp>
#include <lipout/course/bake.hpp>
#include <lipout/formats/terrain_file.hpp>
#include <lipout/os/files.hpp>
#include <lipout/physics/simulate.hpp>

#include <iostream>
#include <map>

using namespace lipout;

World world_of(const char* path) {
    const std::string bytes = read_file(path, 1024 * megabyte);
    return bake({.terrain = parse_terrain({.name = path, .bytes = bytes}).terrain}).world;
}

int main(int argc, char** argv) try {
    if (argc != 2) {
        std::cerr << "usage: batch_over_mesh FILE\n";
        return 2;
    }
    const World world = world_of(argv[1]);
    const Vec3 start = world.ball_position_at(plan(world.bounds().centre())).value();

    std::vector<Ball> balls;
    for (Rng rng(1); balls.size() < 1000;) {
        balls.push_back(strike(start, {.speed = rng.uniform(20.0, 60.0) * unit::mph,
                                       .elevation = 30.0 * unit::degree,
                                       .heading = rng.uniform(-pi, pi),
                                       .spin_rate = 6000.0 * unit::rpm}));
    }
    std::vector<Outcome> outcomes(balls.size());
    simulate_batch(world, Air{}, balls, outcomes, /*threads=*/0);

    std::map<std::string_view, int> counts;
    for (const Outcome& outcome : outcomes) {
        ++counts[name_of(outcome.ending)];
    }
    for (const auto& [ending, count] : counts) {
        std::cout << ending << ' ' << count << '\n';
    }
} catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
}
