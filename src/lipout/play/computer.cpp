#include <lipout/play/computer.hpp>

#include <lipout/play/ability.hpp>
#include <lipout/play/caddie.hpp>
#include <lipout/play/drop_places.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/lane_putts.hpp>
#include <lipout/play/outlook.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/play/quick_golfer.hpp>
#include <lipout/play/session.hpp>
#include <lipout/play/suggestion.hpp>
#include <lipout/play/yardage_book.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// Whether the plain way has had its chance: two putts, or two strokes over par.
bool has_struggled(const Round& round) {
    const auto putts = std::ranges::count_if(round.hole().strokes, [&round](const Stroke& stroke) {
        return stroke.player == round.turn && stroke.club == Club::putter;
    });
    return putts >= 2 || round.ball().strokes >= round.hole().par + 2;
}

/// Whether a golfer would see that the swing cannot work: hit truly in calm air, it is lost or
/// gets less than half of the way.
bool is_blocked(const Round& round, const BakedCourse& course, const Bag& bag, const Swing& swing) {
    const Lie& lie = round.ball().lie;
    const Outcome outcome = true_outcome(course.world, bag, swing, lie);
    if (outcome.ending != Ending::rest) {
        return outcome.ending != Ending::holed;
    }
    const double meant = std::min(bag.reach(swing, lie.surface).total,
                                  plan_distance(lie.position, round.hole().cup));
    return dot(outcome.finish - lie.position, heading_vector(swing.heading)) < meant / 2.0;
}

/// The best drop, if it is clearly better than `strokes`, which playing the ball would take.
std::optional<Drop> better_drop(const Round& round, const BakedCourse& course, double strokes) {
    constexpr double margin = 0.25;  // Strokes: the outlook is only a guess.
    const std::vector<Drop> drops = drops_on_offer(round, course);
    if (drops.empty()) {
        return std::nullopt;
    }
    const Outlook outlook(round, course);
    // Only ever to a better place, by a measure that no drop changes, and to none that gives free
    // relief: so one drop cannot lead back to another.
    const Outlook plain(course, current_hole(round, course), level_of(round.player()));
    const auto is_better = [&](const Lie& lie) {
        return plain.strokes_from(lie) < plain.strokes_from(round.ball().lie) &&
               (course.course.kind != CourseKind::golf ||
                !nearest_relief(course, lie, round.hole().cup));
    };
    std::optional<Drop> best;
    double least = strokes - margin;
    for (const Drop& drop : drops) {
        const double there = outlook.strokes_from(drop.lie);
        if (there + drop.penalty < least && is_better(drop.lie)) {
            least = there + drop.penalty;
            best = drop;
        }
    }
    return best;
}

/// The steady wind as the player takes it to be: too strong or too light, and a little off.
Air felt_air(Air air, const Scatter& scatter, Rng& rng) {
    const double strength = std::max(1.0 + scatter.wind_reading * rng.normal(), 0.0);
    const double veer = 0.5 * scatter.wind_reading * rng.normal();  // Radians.
    air.wind = strength * (rotation_about(up, veer) * air.wind);
    air.gusts = {};
    return air;
}

/// With too much or too little allowed for the break, and for the rise, the fall or the rebounds.
Swing misread_putt(const Round& round, const Bag& bag, const Suggestion& meant,
                   const Scatter& scatter, Rng& rng) {
    const Swing& putt = meant.swing;
    const Vec2 way = plan(meant.target - round.ball().lie.position);
    const double borrow = std::remainder(putt.heading - heading_of(way), 2.0 * pi);
    const double pace = putt.power * bag.meter_length(putt);
    const double heading = putt.heading + scatter.green_reading * rng.normal() * borrow;
    const double misjudged = scatter.green_reading * rng.normal() * (pace - length(way));
    return putt_of(bag, heading, std::max(pace + misjudged, pace / 2.0));
}

/// What the player means to do: a move with no launch as yet.
Move intended_move(const Round& round, const BakedCourse& course, const Bag& bag,
                   const ComputerPlayer& player, const Scatter& scatter, double now) {
    if (const std::optional<Drop> relief = free_relief(round, course)) {
        return {.drop = relief, .time = now};
    }
    if (player.strategy == Strategy::straight && !has_struggled(round)) {
        const Swing swing = rehearsed_shot(round, course, bag, now).swing;
        if (!is_blocked(round, course, bag, swing)) {
            return {.swing = swing, .time = now};
        }
    }
    const bool is_golf = course.course.kind == CourseKind::golf;
    Rng reading = stroke_rng(round, Chance::reading);
    const Air felt = felt_air(air_of_ball(round), scatter, reading);
    const bool plays_by_eye =
        player.strategy == Strategy::golfer && round.ball().strokes < 2 * round.hole().par + 2;
    if (plays_by_eye && !is_golf) {
        const Suggestion putt = golfers_putt(round, course, bag);
        return {.swing = misread_putt(round, bag, putt, scatter, reading),
                .time = moment_for_putt(round, course, bag, putt.swing, now)};
    }
    Move move{.time = now};
    if (plays_by_eye) {
        const PlannedSwing plan = plan_swing(round, course, bag, scatter, felt);
        move.swing = plan.swing;
        move.drop = plan.is_recovery ? better_drop(round, course, plan.strokes) : std::nullopt;
    } else {
        const Advice advice = advise(with_wind(round, felt.wind), course, bag, scatter,
                                     {.threads = player.threads, .now = now});
        move = {.drop = better_drop(round, course, advice.strokes),
                .swing = advice.swing,
                .time = advice.time};
    }
    if (is_golf && move.swing.kind == SwingKind::putt) {
        move.swing = misread_putt(round, bag, {move.swing, round.hole().cup}, scatter, reading);
    }
    return move;
}

struct ComputerSeat : Seat {
    std::function<RoundCommand(const Round&)> think;

    std::optional<RoundCommand> next_command(const Round& round) override { return think(round); }
};

}  // namespace

Move computer_move(const Round& round, const BakedCourse& course, const Bag& bag,
                   const ComputerPlayer& player, double now) {
    if (must_choose_ball(round)) {
        return {.time = now, .chosen_ball = best_ball_to_choose(round, course)};
    }
    const Scatter scatter = scatter_of(player.handicap.value_or(handicap_of(player.skill)));
    Move move = intended_move(round, course, bag, player, scatter, now);
    const Lie& lie = round.ball().lie;
    Rng rng = stroke_rng(round, Chance::swing);
    const Slip slip = random_slip(rng);
    move.launch =
        with_slip(bag.launch(move.swing, lie), spread_of(scatter, move.swing, lie.surface), slip);
    if (move.time > now) {
        move.time = std::max(now, move.time + scatter.timing * slip.timing);
    }
    return move;
}

Round autoplay(Round round, const BakedCourse& course, const Bag& bag,
               const ComputerPlayer& player) {
    ComputerSeat seat;
    seat.think = [&](const Round& now) {
        return command_for(computer_move(now, course, bag, player, next_stroke_time(now)), now,
                           course);
    };
    Session session(course, same_bag(bag), std::move(round));
    session.join(seat);
    session.play_on();
    return session.round();
}

int best_ball_to_choose(const Round& round, const BakedCourse& course) {
    const Outlook outlook(course, current_hole(round, course), level_of(round.player()));
    return std::ranges::min(team_of(round.setup, round.turn), {}, [&](int player) {
        const PlayerBall& ball = round.hole().balls[player];
        return ball.strokes + outlook.strokes_from(ball.lie);
    });
}

}  // namespace lipout
