#include <lipout/career/challenge_solver.hpp>

#include <lipout/play/caddie.hpp>
#include <lipout/play/commands.hpp>
#include <lipout/play/suggestion.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lipout {
namespace {

/// Looks for the best stroke from where one ball lies.
class StrokeSearch {
public:
    StrokeSearch(const Challenge& challenge, const BakedCourse& course, const Bag& bag,
                 const Round& round)
        : challenge_(challenge), course_(course), bag_(bag), round_(round) {}

    /// The round after that stroke.
    Round play() {
        if (challenge_.goal == Goal::drive || challenge_.goal == Goal::carry) {
            sweep_full_swings();
            return std::move(played_);
        }
        attempt(rehearsed_shot(round_, course_, bag_, time_).swing);
        close_in();
        if (least_cost_ > (challenge_.goal == Goal::nearest ? challenge_.grades.back() : 0.0)) {
            follow_caddie();
        }
        return std::move(played_);
    }

private:
    void follow_caddie() {
        const Advice advice = advise(round_, course_, bag_, Scatter{});
        time_ = advice.time;
        least_cost_ = HUGE_VAL;
        attempt(advice.swing);
        // Short of the green, nearer is not always better, and the caddie knows which.
        if (challenge_.goal != Goal::strokes || is_putting_surface(played_.ball().lie.surface)) {
            close_in();
        }
    }

    /// The less, the better.
    [[nodiscard]] double cost_of(const Round& after) const {
        constexpr double failure = 1e6;
        if (challenge_.goal == Goal::drive || challenge_.goal == Goal::carry) {
            const auto result = ball_result(challenge_, course_, after);
            return result && result->fault.empty() ? -result->score : failure;
        }
        const Stroke& stroke = after.hole().strokes.back();
        return after.ball().has_holed_out() ? 0.0
               : stroke.penalty > 0         ? failure
                                            : distance(stroke.outcome.finish, after.hole().cup);
    }

    /// Whether it is the best so far.
    bool attempt(const Swing& swing) {
        const Strike strike{swing.club, bag_.launch(swing, round_.ball().lie), time_};
        Round after = apply(round_, course_, bag_, 0, strike).round;
        const double cost = cost_of(after);
        if (cost >= least_cost_) {
            return false;
        }
        least_cost_ = cost;
        best_ = swing;
        played_ = std::move(after);
        return true;
    }

    void sweep_full_swings() {
        const double ahead = rehearsed_shot(round_, course_, bag_).swing.heading;
        for (int degrees = -20; degrees <= 20; ++degrees) {
            for (const double height : {0.0, -1.0, 1.0}) {
                attempt({.heading = ahead + degrees * unit::degree, .height = height});
            }
        }
    }

    /// A compass search over the aim and the power.
    void close_in() {
        constexpr int most_steps = 30;
        double step = 0.02;  // Radians of aim, and a share of the power.
        for (int count = 0; count < most_steps && least_cost_ > 0.0; ++count) {
            bool has_gained = false;
            for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
                Swing swing = best_;
                swing.heading += step * way.x;
                swing.power = std::min(swing.power * (1.0 + step * way.y), 1.0);
                has_gained = attempt(swing) || has_gained;
            }
            step /= has_gained ? 1.0 : 2.0;
        }
    }

    const Challenge& challenge_;
    const BakedCourse& course_;
    const Bag& bag_;
    const Round& round_;
    double time_ = 0.0;
    double least_cost_ = HUGE_VAL;
    Swing best_;
    Round played_;
};

}  // namespace

ComputerAttempt solve_challenge(const Challenge& challenge, const BakedCourse& course,
                                const Bag& bag) {
    ComputerAttempt attempt;
    std::vector<Stroke> strokes;
    while (!is_attempt_over(challenge, attempt.balls)) {
        Round round = challenge_round(challenge, course, static_cast<int>(attempt.balls.size()),
                                      {.name = "The computer"});
        std::optional<BallResult> result;
        while (!result) {
            round = StrokeSearch(challenge, course, bag, round).play();
            strokes.push_back(round.hole().strokes.back());
            result = ball_result(challenge, course, round);
        }
        attempt.balls.push_back(*result);
        attempt.round = std::move(round);
    }
    attempt.round.holes.front().strokes = std::move(strokes);
    return attempt;
}

}  // namespace lipout
