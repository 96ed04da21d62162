#include <lipout/play/round.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/relief.hpp>
#include <lipout/play/replay.hpp>

#include <numeric>
#include <utility>

namespace lipout {
namespace {

/// The day has a prevailing wind, and each hole a stronger or lighter one that veers from it.
Air seeded_air(std::uint64_t seed, int hole_index) {
    Rng day(seed);
    const double heading = day.uniform(0.0, 2.0 * pi);
    const double speed = day.uniform(3.0, 12.0) * unit::mph;
    Rng hole(seed, 1 + hole_index);
    const double strength = hole.uniform(0.6, 1.4);
    const double veer = hole.uniform(-40.0, 40.0) * unit::degree;
    return {.wind = strength * speed * heading_vector(heading + veer),
            .gusts = {.strength = 0.15, .seed = hole.bits()}};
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
    const bool minigolf = course.course.kind == CourseKind::minigolf;
    return {.index = index,
            .number = hole.number,
            .par = hole.par,
            .most_strokes = minigolf ? 7 : 2 * hole.par,
            .cup = hole.cup,
            .length = hole.length,
            .air = minigolf ? Air{} : seeded_air(setup.seed, index),
            .balls = std::vector(setup.players.size(), PlayerBall{tee_lie(course, hole)})};
}

double distance_to_cup(const HolePlay& hole, const PlayerBall& ball) {
    return distance(plan(ball.lie.position), plan(hole.cup));
}

void apply_gimmes_and_limit(HolePlay& hole, const Rules& rules) {
    for (PlayerBall& ball : hole.balls) {
        if (!ball.is_in_play() || ball.strokes == 0) {
            continue;
        }
        if (rules.pick_up && ball.strokes >= hole.most_strokes) {
            ball.strokes = hole.most_strokes;
            ball.status = BallStatus::picked_up;
        } else if (is_putting_surface(ball.lie.surface) &&
                   distance(ball.lie.position, hole.cup) <= rules.gimme) {
            ++ball.strokes;
            ball.status = BallStatus::conceded;
        }
    }
}

std::vector<int> teeing_order(const Round& round) {
    const FormatInfo& format = format_of(round);
    std::vector<int> order(round.setup.players.size());
    std::iota(order.begin(), order.end(), 0);
    for (int index = 0; index < round.current; ++index) {
        std::ranges::stable_sort(order, {}, [&](int player) {
            return format.policy.honour(round, round.holes[index], player / format.side_size);
        });
    }
    return order;
}

int next_to_play(const Round& round) {
    int next = round.turn;
    double furthest = -1.0;
    for (const int player : teeing_order(round)) {
        const PlayerBall& ball = round.hole().balls[player];
        const double away = ball.strokes == 0 ? HUGE_VAL : distance_to_cup(round.hole(), ball);
        if (ball.is_in_play() && away > furthest) {
            furthest = away;
            next = player;
        }
    }
    return next;
}

/// With every ball on the tee and the cup where the course now has it.
Round teed_up(Round round, const BakedCourse& course) {
    HolePlay& play = round.holes[round.current];
    const Air air = play.air;
    play = unplayed_hole(course, round.setup, play.index);
    play.air = air;
    return with_next_turn(std::move(round));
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
    return round.hole().is_over();
}

bool is_round_over(const Round& round) {
    return is_hole_over(round) && (round.current + 1 == std::ssize(round.holes) ||
                                   format_of(round).policy.is_decided(round));
}

PlayedStroke play_stroke(const Round& round, const BakedCourse& course, Club club,
                         const Launch& launch, double time) {
    Stroke stroke{round.turn, round.ball().lie, club, launch, round.hole().air, time};
    Shot shot = simulate_stroke(course.world, stroke);
    stroke.outcome = shot.outcome;
    stroke.sketch = sketch_of(shot);
    return {std::move(stroke), std::move(shot)};
}

Round after_stroke(Round round, const BakedCourse& course, Stroke stroke) {
    HolePlay& play = round.holes[round.current];
    PlayerBall& ball = play.balls[stroke.player];
    LIPOUT_ASSERT(ball.is_in_play());

    const Verdict verdict =
        judge(course, current_hole(round, course), stroke.from, stroke.outcome, stroke.sketch);
    stroke.ruling = verdict.ruling;
    stroke.penalty = verdict.penalty;
    ball.lie = verdict.lie;
    ball.strokes += 1 + verdict.penalty;
    ball.penalties += verdict.penalty;
    ball.status = verdict.ruling == Ruling::holed ? BallStatus::holed : BallStatus::in_play;
    play.strokes.push_back(std::move(stroke));
    return with_next_turn(std::move(round));
}

Round pick_up(Round round) {
    HolePlay& play = round.holes[round.current];
    PlayerBall& ball = play.balls[round.turn];
    if (ball.is_in_play()) {
        ball.strokes = std::max(ball.strokes + 1, play.most_strokes);
        ball.status = BallStatus::picked_up;
    }
    return with_next_turn(std::move(round));
}

Round with_next_turn(Round round) {
    apply_gimmes_and_limit(round.holes[round.current], round.setup.rules);
    format_of(round).policy.end_idle_balls(round);
    round.turn = next_to_play(round);
    return round;
}

Round next_hole(Round round, const BakedCourse& course) {
    if (round.current + 1 == std::ssize(round.holes) || is_round_over(round)) {
        return round;
    }
    ++round.current;
    return teed_up(std::move(round), course);
}

Round back_to_tee(Round round, const BakedCourse& course) {
    round.counts = round.counts && round.hole().strokes.empty();
    return teed_up(std::move(round), course);
}

Round retry_stroke(Round round) {
    HolePlay& play = round.holes[round.current];
    if (play.strokes.empty()) {
        return round;
    }
    round.counts = false;
    round.turn = play.strokes.back().player;
    PlayerBall& ball = play.balls[round.turn];
    ball = {play.strokes.back().from};
    play.strokes.pop_back();
    for (const Stroke& stroke : play.strokes) {
        if (stroke.player == round.turn) {
            ball.strokes += 1 + stroke.penalty;
            ball.penalties += stroke.penalty;
        }
    }
    return round;
}

Round with_wind(Round round, Vec3 wind) {
    Air& air = round.holes[round.current].air;
    round.counts = round.counts && air.wind == wind;
    air.wind = wind;
    return round;
}

Round reseated(Round round, const BakedCourse& course) {
    HolePlay& play = round.holes[round.current];
    HolePlay changed = unplayed_hole(course, round.setup, play.index);
    changed.air = play.air;
    changed.balls = std::move(play.balls);
    changed.strokes = std::move(play.strokes);
    play = std::move(changed);

    const Lie tee = tee_lie(course, current_hole(round, course));
    for (PlayerBall& ball : play.balls) {
        if (ball.is_in_play()) {
            ball.lie = ball.strokes == 0
                           ? tee
                           : playable_lie_near(course.world, ball.lie.position).value_or(tee);
        }
    }
    return round;
}

}  // namespace lipout
