#include <lipout/play/trials.hpp>

#include <lipout/core/parallel.hpp>
#include <lipout/core/portable_math.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/physics/simulate.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lipout {
namespace {

/// The periods of the moving obstacles that stand by the line of play.
std::vector<double> periods_on(const World& world, const BakedHole& hole) {
    constexpr double beside = 1.5;  // Metres.
    const LineOfPlay line(hole);
    std::vector<double> periods;
    for (const Mover& mover : world.movers()) {
        const Vec3 centre = mover.range().centre();
        const double away = plan_distance(centre, line.point_at(line.progress_of(centre)));
        if (away < beside + length(plan(mover.range().size())) / 2.0) {
            periods.push_back(std::abs(mover.movement().period));
        }
    }
    return periods;
}

/// The least small multiple of the longest period that suits them all, or else that period.
double common_cycle(const std::vector<double>& periods) {
    const double longest = periods.empty() ? 0.0 : std::ranges::max(periods);
    for (int times = 1; times <= 4; ++times) {
        const double cycle = times * longest;
        if (std::ranges::all_of(periods, [cycle](double period) {
                return std::abs(std::remainder(cycle, period)) < 1e-6;
            })) {
            return cycle;
        }
    }
    return longest;
}

}  // namespace

Trials::Trials(const Round& round, const BakedCourse& course, const Bag& bag,
               const Scatter& scatter, int threads)
    : course_(course),
      hole_(current_hole(round, course)),
      bag_(bag),
      scatter_(scatter),
      lie_(round.ball().lie),
      outlook_(round, course),
      world_(with_flagsticks_for(course.world, lie_)),
      uncut_(course.world.with_cups({})),
      steady_(air_of_ball(round)),
      gusty_(steady_),
      cycle_(common_cycle(periods_on(course.world, hole_))),
      threads_(threads),
      seed_(stroke_rng(round, Chance::caddie).bits()) {
    steady_.gusts = {};
    gusty_.gusts.seed = seed_;
}

Shot Trials::true_shot(const Candidate& candidate, bool ignoring_cups) {
    ++shots_;
    return simulate(ignoring_cups ? uncut_ : world_, steady_,
                    ball_for(bag_.launch(candidate.swing, lie_), candidate.time));
}

Vec2 Trials::carry_to_height(const Candidate& candidate, double height) {
    ++shots_;
    const double climb = height - lie_.position.y;
    const Vec3 start{0.0, 1.0 + std::max(-climb, 0.0), 0.0};
    const Shot shot = simulate(lake_, steady_, strike(start, bag_.launch(candidate.swing, lie_)));
    const auto apex =
        std::ranges::max_element(shot.path, {}, [](const Ball& ball) { return ball.position.y; });
    const double level = start.y + climb;
    const auto below = std::find_if(apex, shot.path.end() - 1,
                                    [level](const Ball& ball) { return ball.position.y < level; });
    const Vec3 after = below->position;
    const Vec3 before = below == apex ? after + up : (below - 1)->position;
    return lipout::plan(mix(after, before, (level - after.y) / std::max(before.y - after.y, 1e-9)));
}

void Trials::try_truly(std::span<Candidate> candidates) {
    std::vector<Ball> balls;
    std::vector<Candidate*> owners;
    for (Candidate& candidate : candidates) {
        balls.push_back(ball_for(bag_.launch(candidate.swing, lie_), candidate.time));
        owners.push_back(&candidate);
    }
    run(steady_, balls, owners);
}

std::vector<Outcome> Trials::try_with_slips(std::span<Candidate> candidates, int tries) {
    constexpr double between_gusts = 7.3;  // Seconds.
    std::vector<Slip> slips(tries);
    for (int attempt = 0; attempt < tries; ++attempt) {
        slips[attempt] = slip_of(attempt);
    }
    std::vector<Ball> balls;
    std::vector<Candidate*> owners;
    for (Candidate& candidate : candidates) {
        const Launch meant = bag_.launch(candidate.swing, lie_);
        const Spread spread = spread_of(scatter_, candidate.swing, lie_.surface);
        for (int attempt = candidate.tries; attempt < tries; ++attempt) {
            const Slip& slip = slips[attempt];
            const double late =
                cycle_ > 0.0 ? scatter_.timing * slip.timing : between_gusts * attempt;
            balls.push_back(ball_for(with_slip(meant, spread, slip), candidate.time + late));
            owners.push_back(&candidate);
        }
    }
    return run(gusty_, balls, owners);
}

void Trials::renew_slips() {
    seed_ = Rng(seed_).bits();
}

/// Slips come in opposite pairs. Their heading and speed, which matter most, cover the bell evenly:
/// an additive sequence of low discrepancy, through the transform of Box and Muller.
Slip Trials::slip_of(int attempt) const {
    const int pair = attempt / 2;
    Rng start(seed_);
    const double share = std::fmod(start.uniform() + pair * std::numbers::phi, 1.0);
    const double angle = pi * std::fmod(start.uniform() + pair * std::numbers::sqrt2, 1.0);
    const double radius = std::sqrt(-2.0 * portable::log(1.0 - share));
    Rng rng(seed_, 1 + pair);
    Slip slip = random_slip(rng);
    slip.heading = radius * portable::cos(angle);
    slip.speed = radius * portable::sin(angle);
    return attempt % 2 == 0 ? slip : slip.opposite();
}

Ball Trials::ball_for(const Launch& launch, double time) const {
    return strike(lie_.position, launch, time);
}

std::vector<Outcome> Trials::run(const Air& air, std::span<const Ball> balls,
                                 std::span<Candidate* const> owners) {
    constexpr std::size_t task_size = 32;
    std::vector<Outcome> outcomes(balls.size());
    std::vector<double> strokes(balls.size());
    parallel_for((balls.size() + task_size - 1) / task_size, threads_, [&](std::size_t task) {
        const std::size_t first = task * task_size;
        const std::size_t count = std::min(task_size, balls.size() - first);
        simulate_batch(world_, air, balls.subspan(first, count),
                       std::span(outcomes).subspan(first, count), 1);
        for (std::size_t i = first; i < first + count; ++i) {
            strokes[i] = 1.0 + outlook_.strokes_after(lie_, outcomes[i]);
        }
    });
    for (std::size_t i = 0; i < balls.size(); ++i) {
        owners[i]->strokes_sum += strokes[i];
        ++owners[i]->tries;
    }
    shots_ += static_cast<int>(balls.size());
    return outcomes;
}

}  // namespace lipout
