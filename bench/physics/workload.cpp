#include "workload.hpp"

#include <lipout/core/units.hpp>

namespace lipout {
namespace {

constexpr std::size_t sweep_count = 1 << 18;
constexpr std::size_t shot_count = 8192;

/// Sweeps that follow one another in straight lines of `per_path`, from just over the ground.
std::vector<SweepQuery> short_sweeps(const World& world, int per_path) {
    constexpr double stride = 0.25;
    Rng rng(1);
    std::vector<SweepQuery> queries;
    while (queries.size() < sweep_count) {
        const double reach = 249.0 - stride * per_path;
        Vec2 place = plan(random_point(rng, {Vec3{-reach}, Vec3{reach}}));
        const Vec3 ahead = heading_vector(rng.uniform(-pi, pi)) * stride;
        for (int i = 0; i < per_path; ++i, place += plan(ahead)) {
            const Vec3 from = world.ball_position_at(place).value() + up * rng.uniform(0.01, 0.19);
            queries.push_back({from, ahead - 0.1 * up});
        }
    }
    return queries;
}

using MakeEngine = std::unique_ptr<Engine> (*)(const TestGround&);

std::map<std::string, MakeEngine> peers() {
    std::map<std::string, MakeEngine> found;
#ifdef LIPOUT_HAS_BULLET
    found["bullet"] = bullet_engine;
#endif
#ifdef LIPOUT_HAS_EMBREE
    found["embree"] = embree_engine;
#endif
#ifdef LIPOUT_HAS_JOLT
    found["jolt"] = jolt_engine;
#endif
    return found;
}

}  // namespace

Workload::Workload(int cells)
    : ground(rolling_ground(500.0, cells)),
      world(ground.world()),
      along_paths(short_sweeps(world, 128)),
      scattered(short_sweeps(world, 1)) {
    for (std::size_t i = 0; i < shot_count; ++i) {
        Rng rng(2, i);
        shots.push_back(random_full_shot(world, rng));
    }
}

std::vector<std::string> Workload::engine_names() {
    std::vector<std::string> names{"lipout"};
    for (const auto& [name, make] : peers()) {
        names.push_back(name);
    }
    return names;
}

Engine& Workload::engine(const std::string& name) {
    std::unique_ptr<Engine>& engine = engines_[name];
    if (!engine) {
        engine = name == "lipout" ? lipout_engine(world) : peers().at(name)(ground);
    }
    return *engine;
}

}  // namespace lipout
