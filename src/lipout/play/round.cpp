#include <lipout/play/round.hpp>

#include <lipout/core/indices.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/given_putts.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/play/relief.hpp>
#include <lipout/play/replay.hpp>

#include <fmt/format.h>

#include <cstddef>
#include <utility>

namespace lipout {
namespace {

/// A tee that stands in the fairway or the rough plays as one that is mown and level.
Lie tee_lie(const BakedCourse& course, const BakedHole& hole, Vec3 tee) {
    Lie lie = lie_near(course.world, tee).value_or(Lie{tee + ball_radius * up});
    if (tee != hole.tee && (lie.surface == SurfaceId::rough || lie.surface == SurfaceId::fairway)) {
        lie = {lie.position, up, SurfaceId::tee};
    }
    return lie;
}

HolePlay unplayed_hole(const BakedCourse& course, const RoundSetup& setup, int index) {
    if (index < 0 || std::cmp_greater_equal(index, course.holes.size())) {
        fail(course.course.name, "hole {} was asked for, but there are {}", index + 1,
             course.holes.size());
    }
    const BakedHole& hole = course.holes[index];
    const bool minigolf = course.course.kind == CourseKind::minigolf;
    HolePlay play{
        .index = index,
        .number = hole.number,
        .par = hole.par,
        .most_strokes = minigolf ? 7 : 2 * hole.par,
        .cup = hole.cup,
        .length = hole.length,
        .air = air_on_hole(course, setup.conditions, setup.seed, index, setup.holes.front())};
    for (int player = 0; player < std::ssize(setup.players); ++player) {
        const Player& driver = setup.players[driver_of_ball(setup, player, hole.number)];
        const BakedTee tee = tee_of(hole, find_tee_set(course, driver.tees).value_or(0));
        play.balls.push_back({tee_lie(course, hole, tee.position)});
        play.lengths.push_back(tee.length);
    }
    if (std::ranges::count(play.lengths, play.length) == std::ssize(play.lengths)) {
        play.lengths.clear();
    }
    return play;
}

/// The present hole as the course now has it, with the air, the strokes and the advice that were
/// given out.
HolePlay laid_out_again(const Round& round, const BakedCourse& course) {
    HolePlay play = unplayed_hole(course, round.setup, round.hole().index);
    play.air = round.hole().air;
    play.stroke_index = round.hole().stroke_index;
    play.received = round.hole().received;
    play.advised = round.hole().advised;
    return play;
}

void check_tees(const BakedCourse& course, const Player& player) {
    if (!find_tee_set(course, player.tees)) {
        std::vector<std::string> names(course.tee_sets.size());
        std::ranges::transform(course.tee_sets, names.begin(), &TeeSet::name);
        fail(course.course.name, "there are no \"{}\" tees; it has {}", player.tees,
             fmt::format("{}", fmt::join(names, ", ")));
    }
}

double distance_to_cup(const HolePlay& hole, const PlayerBall& ball) {
    return plan_distance(ball.lie.position, hole.cup);
}

void apply_gimmes_and_limit(Round& round) {
    HolePlay& hole = round.holes[round.current];
    const Rules& rules = round.setup.rules;
    for (int player = 0; player < std::ssize(hole.balls); ++player) {
        PlayerBall& ball = hole.balls[player];
        if (!ball.is_in_play() || ball.strokes == 0 || ball.awaits_choice) {
            continue;
        }
        if (rules.pick_up && ball.strokes >= hole.most_strokes) {
            ball.strokes = hole.most_strokes;
            ball.status = BallStatus::picked_up;
        } else if (const int putts = putts_given(round, player); putts > 0) {
            ball.given_putts =
                rules.pick_up ? std::min(putts, hole.most_strokes - ball.strokes) : putts;
            ball.strokes += ball.given_putts;
            ball.status = BallStatus::conceded;
        }
    }
}

std::vector<int> teeing_order(const Round& round) {
    const FormatInfo& format = format_of(round);
    std::vector<int> order = indices_below(round.setup.players.size());
    for (int index = 0; index < round.current; ++index) {
        std::ranges::stable_sort(order, {}, [&](int player) {
            return format.policy.honour(round, round.holes[index], side_index(round.setup, player));
        });
    }
    return order;
}

int next_to_play(const Round& round) {
    if (const std::optional<int> partner = next_in_scramble(round)) {
        return *partner;
    }
    int next = round.turn;
    double furthest = -1.0;
    for (const int player : teeing_order(round)) {
        const PlayerBall& ball = round.hole().balls[player];
        const double away = ball.strokes == 0 ? HUGE_VAL : distance_to_cup(round.hole(), ball);
        if (ball.is_in_play() && away > furthest && is_next_of_side(round, player)) {
            furthest = away;
            next = player;
        }
    }
    return next;
}

/// With every ball on the tee and the cup where the course now has it.
Round teed_up(Round round, const BakedCourse& course) {
    round.holes[round.current] = laid_out_again(round, course);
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
    check_sides(setup, course.course.name);
    for (const Player& player : setup.players) {
        check_tees(course, player);
    }
    if (setup.holes.empty()) {
        setup.holes = indices_below(course.holes.size());
    }
    Round round{.setup = std::move(setup)};
    for (const int index : round.setup.holes) {
        round.holes.push_back(unplayed_hole(course, round.setup, index));
    }
    round.turn = next_to_play(round);
    return round;
}

const BakedHole& current_hole(const Round& round, const BakedCourse& course) {
    return course.holes[round.hole().index];
}

Air air_of_ball(const Round& round) {
    Air air = round.hole().air;
    air.drag_scale *= round.player().drag_scale;
    air.lift_scale *= round.player().lift_scale;
    return air;
}

bool is_played_at_once(const Round& round) {
    return round.setup.rules.ready_golf && !format_of(round).is_match;
}

bool may_play(const Round& round, int player) {
    if (player < 0 || player >= std::ssize(round.hole().balls) ||
        !round.hole().balls[player].is_in_play()) {
        return false;
    }
    return is_played_at_once(round) ? is_next_of_side(round, player) : player == round.turn;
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
    Stroke stroke{round.turn, round.ball().lie, club, launch, air_of_ball(round), time};
    Shot shot = simulate_stroke(course.world, stroke);
    stroke.outcome = shot.outcome;
    stroke.sketch = sketch_of(shot);
    return {std::move(stroke), std::move(shot)};
}

Round after_stroke(Round round, const BakedCourse& course, Stroke stroke) {
    HolePlay& play = round.holes[round.current];
    PlayerBall& ball = play.balls[stroke.player];
    LIPOUT_ASSERT(ball.is_in_play());
    if (play.balls.size() > 1) {
        play.earlier_balls.push_back(play.balls);
    }

    const Verdict verdict =
        judge(course, current_hole(round, course), stroke.from, stroke.outcome, stroke.sketch);
    stroke.ruling = verdict.ruling;
    stroke.penalty = verdict.penalty;
    ball.lie = verdict.lie;
    ball.strokes += 1 + verdict.penalty;
    ball.penalties += verdict.penalty;
    ball.status = verdict.ruling == Ruling::holed ? BallStatus::holed : BallStatus::in_play;
    play.strokes.push_back(std::move(stroke));
    share_last_stroke(round);
    return with_next_turn(std::move(round));
}

Round pick_up(Round round) {
    HolePlay& play = round.holes[round.current];
    PlayerBall& ball = play.balls[round.turn];
    if (ball.is_in_play()) {
        ball.strokes = std::max(ball.strokes + 1, play.most_strokes);
        ball.status = BallStatus::picked_up;
        share_ball(round, round.turn);
    }
    return with_next_turn(std::move(round));
}

Round with_next_turn(Round round) {
    apply_gimmes_and_limit(round);
    format_of(round).policy.end_idle_balls(round);
    round.turn = next_to_play(round);
    return round;
}

Round next_hole(Round round, const BakedCourse& course) {
    if (round.current + 1 == std::ssize(round.holes) || is_round_over(round)) {
        return round;
    }
    if (round.current > 0) {
        round.holes[round.current - 1].earlier_balls.clear();
    }
    round.stations.clear();
    ++round.current;
    return teed_up(std::move(round), course);
}

Round back_to_tee(Round round, const BakedCourse& course) {
    round.counts = round.counts && round.hole().strokes.empty();
    round = teed_up(std::move(round), course);
    if (!round.stations.empty()) {
        for (PlayerBall& ball : round.holes[round.current].balls) {
            ball.lie = round.stations.front();
        }
        std::rotate(round.stations.begin(), round.stations.begin() + 1, round.stations.end());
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
    HolePlay changed = laid_out_again(round, course);
    HolePlay& play = round.holes[round.current];
    for (std::size_t player = 0; player < play.balls.size(); ++player) {
        const Lie tee = changed.balls[player].lie;
        PlayerBall& ball = changed.balls[player] = play.balls[player];
        if (ball.is_in_play()) {
            ball.lie = ball.strokes == 0
                           ? tee
                           : playable_lie_near(course.world, ball.lie.position).value_or(tee);
        }
    }
    changed.strokes = std::move(play.strokes);
    changed.earlier_balls = std::move(play.earlier_balls);
    play = std::move(changed);
    return round;
}

}  // namespace lipout
