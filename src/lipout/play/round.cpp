#include <lipout/play/round.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/play/relief.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace lipout {
namespace {

/// The day has a prevailing wind, and each hole a gust or a lull that veers from it.
Vec3 seeded_wind(std::uint64_t seed, int hole_index) {
    Rng day(seed);
    const double heading = day.uniform(0.0, 2.0 * pi);
    const double speed = day.uniform(3.0, 12.0) * unit::mph;
    Rng hole(seed, 1 + hole_index);
    const double strength = hole.uniform(0.6, 1.4);
    return strength * speed * heading_vector(heading + hole.uniform(-40.0, 40.0) * unit::degree);
}

Lie tee_lie(const BakedCourse& course, const BakedHole& hole) {
    return lie_near(course.world, hole.tee).value_or(Lie{hole.tee + ball_radius * up});
}

HolePlay unplayed_hole(const BakedCourse& course, const RoundSetup& setup, int index) {
    if (index < 0 || std::cmp_greater_equal(index, course.holes.size())) {
        fail(course.course.name, "hole {} was asked for, but there are {}", index + 1,
             course.holes.size());
    }
    const BakedHole& hole = course.holes[index];
    const bool sheltered = course.course.kind == CourseKind::minigolf;
    return {.index = index,
            .number = hole.number,
            .par = hole.par,
            .air = {.wind = sheltered ? Vec3{} : seeded_wind(setup.seed, index)},
            .balls = std::vector(setup.players.size(), PlayerBall{tee_lie(course, hole)})};
}

/// Everyone tees off; then the ball furthest from the cup is played.
int next_to_play(const Round& round, Vec3 cup) {
    int next = round.turn;
    double furthest = -1.0;
    for (int player = 0; player < std::ssize(round.hole().balls); ++player) {
        const PlayerBall& ball = round.hole().balls[player];
        const double away =
            ball.strokes == 0 ? HUGE_VAL : distance(plan(ball.lie.position), plan(cup));
        if (ball.status == BallStatus::in_play && away > furthest) {
            furthest = away;
            next = player;
        }
    }
    return next;
}

}  // namespace

Round start_round(const BakedCourse& course, RoundSetup setup) {
    if (setup.players.empty() || setup.players.size() > max_players) {
        fail(course.course.name, "a round has {} players, but needs 1 to {}", setup.players.size(),
             max_players);
    }
    if (course.holes.empty()) {
        fail(course.course.name, "no hole has both a tee and a cup, so there is nothing to play");
    }
    if (setup.holes.empty()) {
        setup.holes.resize(course.holes.size());
        std::iota(setup.holes.begin(), setup.holes.end(), 0);
    }
    Round round{.setup = std::move(setup)};
    for (const int index : round.setup.holes) {
        round.holes.push_back(unplayed_hole(course, round.setup, index));
    }
    return round;
}

const BakedHole& current_hole(const Round& round, const BakedCourse& course) {
    return course.holes[round.hole().index];
}

bool is_hole_over(const Round& round) {
    return std::ranges::none_of(round.hole().balls, [](const PlayerBall& ball) {
        return ball.status == BallStatus::in_play;
    });
}

bool is_round_over(const Round& round) {
    return is_hole_over(round) && round.current + 1 == std::ssize(round.holes);
}

PlayedStroke play_stroke(const Round& round, const BakedCourse& course, Club club,
                         const Launch& launch, double time) {
    const Lie& from = round.ball().lie;
    Ball ball = strike(from.position, launch);
    ball.time = time;
    Shot shot = simulate(course.world, round.hole().air, ball);
    const Stroke stroke{round.turn, from, club, launch, round.hole().air, time, shot.outcome};
    return {stroke, std::move(shot)};
}

Round after_stroke(Round round, const BakedCourse& course, Stroke stroke) {
    const BakedHole& hole = current_hole(round, course);
    HolePlay& play = round.holes[round.current];
    PlayerBall& ball = play.balls[stroke.player];
    LIPOUT_ASSERT(ball.status == BallStatus::in_play);

    const Verdict verdict = judge(course, hole, stroke.from, stroke.outcome);
    stroke.ruling = verdict.ruling;
    stroke.penalty = verdict.penalty;
    ball.lie = verdict.lie;
    ball.strokes += 1 + verdict.penalty;
    ball.penalties += verdict.penalty;
    ball.status = verdict.ruling == Ruling::holed ? BallStatus::holed : BallStatus::in_play;
    play.strokes.push_back(stroke);
    round.turn = next_to_play(round, hole.cup);
    return round;
}

Round next_hole(Round round, const BakedCourse& course) {
    if (round.current + 1 == std::ssize(round.holes)) {
        return round;
    }
    ++round.current;
    return back_to_tee(std::move(round), course);
}

Round back_to_tee(Round round, const BakedCourse& course) {
    const BakedHole& hole = current_hole(round, course);
    HolePlay& play = round.holes[round.current];
    play.strokes.clear();
    std::ranges::fill(play.balls, PlayerBall{tee_lie(course, hole)});
    round.turn = next_to_play(round, hole.cup);
    return round;
}

Round retry_stroke(Round round) {
    HolePlay& play = round.holes[round.current];
    if (play.strokes.empty()) {
        return round;
    }
    const Stroke& stroke = play.strokes.back();
    PlayerBall& ball = play.balls[stroke.player];
    ball = {stroke.from, ball.strokes - 1 - stroke.penalty, ball.penalties - stroke.penalty};
    round.turn = stroke.player;
    play.strokes.pop_back();
    return round;
}

Round with_wind(Round round, Vec3 wind) {
    round.holes[round.current].air.wind = wind;
    return round;
}

Round reseated(Round round, const BakedCourse& course) {
    const Lie tee = tee_lie(course, current_hole(round, course));
    for (PlayerBall& ball : round.holes[round.current].balls) {
        if (ball.status == BallStatus::in_play) {
            ball.lie = ball.strokes == 0
                           ? tee
                           : playable_lie_near(course.world, ball.lie.position).value_or(tee);
        }
    }
    return round;
}

}  // namespace lipout
