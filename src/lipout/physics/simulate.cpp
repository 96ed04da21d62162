#include <lipout/physics/simulate.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/parallel.hpp>
#include <lipout/core/pause.hpp>
#include <lipout/physics/basic_model.hpp>
#include <lipout/physics/flight_batch.hpp>
#include <lipout/physics/full_model.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <vector>

namespace lipout {
namespace {

double step_of(const Stepping& stepping) {
    const double step = stepping.step.value_or(default_step(stepping.model));
    LIPOUT_ASSERT(step > 0.0);
    return step;
}

/// Hands out the balls of a batch to any number of threads, a few at a time.
class Dealer {
public:
    static constexpr std::size_t hand_size = 16;

    Dealer(std::atomic<std::size_t>& dealt, std::size_t count) : dealt_(dealt), count_(count) {}

    std::optional<std::size_t> next() {
        if (next_ == end_) {
            next_ = std::min(dealt_.fetch_add(hand_size), count_);
            end_ = std::min(next_ + hand_size, count_);
        }
        return next_ < end_ ? std::optional{next_++} : std::nullopt;
    }

private:
    std::atomic<std::size_t>& dealt_;
    std::size_t count_;
    std::size_t next_ = 0;
    std::size_t end_ = 0;
};

/// Keeps a ball in the air in every SIMD lane. One that comes down is followed over the ground by
/// itself; it returns to its lane if it leaves the ground, and gives way to the next when it ends.
void play_in_lanes(const World& world, const Aerodynamics& air, double step, Dealer dealer,
                   std::span<const Ball> balls, std::span<Outcome> outcomes) {
    FlightBatch batch;
    std::vector<FullModel> models(FlightBatch::size, FullModel(world, air, step));
    std::array<std::optional<std::size_t>, FlightBatch::size> playing;
    const auto refill = [&](std::size_t lane) {
        FullModel& model = models[lane];
        while (!playing[lane] || model.ended()) {
            if (playing[lane]) {
                outcomes[*playing[lane]] = model.outcome();
            }
            playing[lane] = dealer.next();
            if (!playing[lane]) {
                return;
            }
            model.start(balls[*playing[lane]], nullptr);
        }
        batch.set(lane, model.flight());
    };
    for (std::size_t lane = 0; lane < FlightBatch::size; ++lane) {
        refill(lane);
    }
    while (std::ranges::any_of(playing, [](const auto& ball) { return ball.has_value(); })) {
        batch.fly(air, step);
        for (std::size_t lane = 0; lane < FlightBatch::size; ++lane) {
            if (playing[lane] && (!models[lane].advance(batch.get(lane)) || models[lane].ended())) {
                refill(lane);
            }
        }
    }
}

}  // namespace

Shot simulate(const World& world, const Air& air, Ball ball, const Stepping& stepping) {
    pause_point();
    const double step = step_of(stepping);
    Shot shot;
    if (stepping.model == BallModel::basic) {
        shot.outcome = run_basic_model(world, air, ball, step, &shot);
        return shot;
    }
    const Aerodynamics aerodynamics(air);
    FullModel model(world, aerodynamics, step);
    model.start(ball, &shot);
    while (!model.ended()) {
        model.advance(fly(aerodynamics, model.flight(), step));
    }
    shot.outcome = model.outcome();
    return shot;
}

void simulate_batch(const World& world, const Air& air, std::span<const Ball> balls,
                    std::span<Outcome> outcomes, int threads, const Stepping& stepping) {
    LIPOUT_ASSERT(balls.size() == outcomes.size());
    const double step = step_of(stepping);
    if (stepping.model == BallModel::basic) {
        parallel_for(balls.size(), threads, [&](std::size_t i) {
            outcomes[i] = run_basic_model(world, air, balls[i], step, nullptr);
        });
        return;
    }
    const Aerodynamics aerodynamics(air);
    const std::size_t hands = (balls.size() + Dealer::hand_size - 1) / Dealer::hand_size;
    const auto workers = static_cast<std::size_t>(threads > 0 ? threads : available_threads());
    std::atomic<std::size_t> dealt = 0;
    parallel_for(std::min(hands, workers), threads, [&](std::size_t) {
        play_in_lanes(world, aerodynamics, step, {dealt, balls.size()}, balls, outcomes);
    });
}

}  // namespace lipout
