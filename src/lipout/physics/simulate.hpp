#pragma once

#include <lipout/physics/air.hpp>
#include <lipout/physics/shot.hpp>
#include <lipout/physics/world.hpp>

#include <optional>
#include <span>

namespace lipout {

enum class BallModel { full, basic };

/// Seconds. The full model can take long steps: it is of high order, and ends a step at any event.
[[nodiscard]] constexpr double default_step(BallModel model) {
    return model == BallModel::full ? 0.1 : 1.0 / 240.0;
}

struct Stepping {
    BallModel model = BallModel::full;
    std::optional<double> step;  ///< Seconds; each model has its own default.
};

/// Runs a ball in fixed steps until it rests, is holed, or is in water or out.
[[nodiscard]] Shot simulate(const World& world, const Air& air, Ball ball,
                            const Stepping& stepping = {});

/// The outcome of each ball, bit for bit as `simulate` gives it. `threads` 0 means every core.
void simulate_batch(const World& world, const Air& air, std::span<const Ball> balls,
                    std::span<Outcome> outcomes, int threads, const Stepping& stepping = {});

}  // namespace lipout
