#include <lipout/physics/simulate.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/parallel.hpp>
#include <lipout/physics/basic_model.hpp>
#include <lipout/physics/full_model.hpp>

#include <algorithm>

namespace lipout {
namespace {

double step_of(const Stepping& stepping) {
    const double step = stepping.step.value_or(default_step(stepping.model));
    LIPOUT_ASSERT(step > 0.0);
    return step;
}

Outcome run_shot(const World& world, const Air& air, const Ball& ball, const Stepping& stepping,
                 Shot* shot) {
    const double step = step_of(stepping);
    if (stepping.model == BallModel::basic) {
        return run_basic_model(world, air, ball, step, shot);
    }
    const Aerodynamics aerodynamics(air);
    FullModel model(world, aerodynamics, step);
    model.start(ball, shot);
    while (!model.ended()) {
        model.advance(fly(aerodynamics, model.flight(), step));
    }
    return model.outcome();
}

}  // namespace

Shot simulate(const World& world, const Air& air, Ball ball, const Stepping& stepping) {
    Shot shot;
    shot.outcome = run_shot(world, air, ball, stepping, &shot);
    return shot;
}

void simulate_batch(const World& world, const Air& air, std::span<const Ball> balls,
                    std::span<Outcome> outcomes, int threads, const Stepping& stepping) {
    LIPOUT_ASSERT(balls.size() == outcomes.size());
    constexpr std::size_t task_size = 64;
    parallel_for((balls.size() + task_size - 1) / task_size, threads, [&](std::size_t task) {
        const std::size_t end = std::min(balls.size(), (task + 1) * task_size);
        for (std::size_t i = task * task_size; i < end; ++i) {
            outcomes[i] = run_shot(world, air, balls[i], stepping, nullptr);
        }
    });
}

}  // namespace lipout
