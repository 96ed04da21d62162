#include <lipout/career/challenge.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lipout {
namespace {

PlayingConditions conditions_of(const Challenge& challenge) {
    return {.wind_speed = challenge.wind_mph * unit::mph,
            .wind_from = challenge.wind_from_degrees * unit::degree,
            .gusts = 0.0,
            .stimp = challenge.stimp,
            .pins = Pins::usual};
}

bool flew_over_water(const World& world, const Stroke& stroke) {
    // The path has few states, and a ball that bends does so slowly, so each leg is straight.
    Vec2 from = plan(stroke.from.position);
    for (const Ball& state : stroke.sketch) {
        const Vec2 to = plan(state.position);
        const double metres = std::ceil(distance(from, to));
        for (int step = 0; step < metres; ++step) {
            const auto ground = world.ground_at(mix(from, to, step / metres));
            if (ground && ground->surface == SurfaceId::water) {
                return true;
            }
        }
        from = to;
    }
    return false;
}

bool is_mown(SurfaceId surface) {
    return surface == SurfaceId::fairway || surface == SurfaceId::fringe ||
           surface == SurfaceId::green;
}

BallResult measured_stroke(Goal goal, const World& world, const HolePlay& hole) {
    const Stroke& stroke = hole.strokes.front();
    const Outcome& outcome = stroke.outcome;
    const Vec2 start = plan(stroke.from.position);
    if (stroke.penalty > 0) {
        return {.fault = outcome.ending == Ending::water ? "In the water" : "Out of play"};
    }
    if (goal == Goal::nearest) {
        return {stroke.ruling == Ruling::holed ? 0.0 : plan_distance(outcome.finish, hole.cup)};
    }
    if (goal == Goal::drive) {
        return {distance(start, plan(outcome.finish)),
                is_mown(outcome.surface) ? "" : "Off the fairway"};
    }
    return {distance(start, plan(outcome.landing)),
            flew_over_water(world, stroke) ? "" : "Not over the water"};
}

}  // namespace

BakedCourse challenge_course(const Challenge& challenge, BakedCourse course) {
    return prepared(std::move(course), conditions_of(challenge), RoundSetup{}.seed);
}

Round challenge_round(const Challenge& challenge, const BakedCourse& course, int ball,
                      Player player, Difficulty difficulty) {
    player.tees.clear();
    Round round = start_round(course, {.players = {std::move(player)},
                                       .holes = {challenge.hole - 1},
                                       .rules = {Format::practice, difficulty},
                                       .conditions = conditions_of(challenge)});
    if (challenge.balls.empty()) {
        return round;
    }
    const Vec2 place = challenge.balls[ball];
    const std::optional<Lie> lie = lie_on_top(course.world, place);
    if (!lie || !is_playable(course.world, *lie)) {
        fail(challenge.id,
             "a ball would not stay at [{}, {}]; expected dry, gentle ground in bounds", place.x,
             place.y);
    }
    round.holes.front().balls.front().lie = *lie;
    round.stations = {*lie};
    return round;
}

std::optional<BallResult> ball_result(const Challenge& challenge, const BakedCourse& course,
                                      const Round& round) {
    const HolePlay& hole = round.hole();
    const PlayerBall& ball = round.ball();
    if (hole.strokes.empty()) {
        return std::nullopt;
    }
    if (challenge.goal == Goal::holed) {
        return BallResult{ball.has_holed_out() ? 1.0 : 0.0};
    }
    if (challenge.goal != Goal::strokes) {
        return measured_stroke(challenge.goal, course.world, hole);
    }
    if (ball.has_holed_out()) {
        return BallResult{static_cast<double>(ball.strokes)};
    }
    // The other balls need a stroke each.
    const double most = challenge.grades.front() - (challenge.ball_count() - 1);
    return ball.strokes >= most || !ball.is_in_play()
               ? std::optional(BallResult{.fault = "Out of strokes"})
               : std::nullopt;
}

bool is_attempt_over(const Challenge& challenge, std::span<const BallResult> balls) {
    return std::ssize(balls) == challenge.ball_count() ||
           (!balls.empty() && !balls.back().fault.empty());
}

std::optional<double> attempt_score(const Challenge& challenge, std::span<const BallResult> balls) {
    if (balls.empty() || !balls.back().fault.empty()) {
        return std::nullopt;
    }
    double sum = 0.0;
    for (const BallResult& ball : balls) {
        sum += ball.score;
    }
    const bool is_count = challenge.goal == Goal::strokes || challenge.goal == Goal::holed;
    return is_count ? sum : sum / static_cast<double>(balls.size());
}

Medal medal_for(const Challenge& challenge, std::optional<double> score) {
    return static_cast<Medal>(std::ranges::count_if(challenge.grades, [&](double needed) {
        return score && !challenge.is_better(needed, *score);
    }));
}

const ChallengeBest* best_at(const CareerRecord& career, const Challenge& challenge) {
    const auto found = std::ranges::find(career.challenges, challenge.id, &ChallengeBest::id);
    return found == career.challenges.end() ? nullptr : &*found;
}

void enter_attempt(CareerRecord& career, const Challenge& challenge, double score) {
    const Medal medal = medal_for(challenge, score);
    const auto best = std::ranges::find(career.challenges, challenge.id, &ChallengeBest::id);
    if (best == career.challenges.end()) {
        career.challenges.push_back({challenge.id, medal, score});
        return;
    }
    best->medal = std::max(best->medal, medal);
    best->score = challenge.is_better(score, best->score) ? score : best->score;
}

}  // namespace lipout
