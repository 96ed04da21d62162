#include <lipout/play/computer.hpp>

#include <lipout/physics/simulate.hpp>
#include <lipout/play/caddie.hpp>
#include <lipout/play/outlook.hpp>
#include <lipout/play/session.hpp>
#include <lipout/play/suggestion.hpp>

#include <algorithm>
#include <functional>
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
    const Outcome outcome =
        simulate(course.world, Air{}, strike(lie.position, bag.launch(swing, lie))).outcome;
    if (outcome.ending != Ending::rest) {
        return outcome.ending != Ending::holed;
    }
    const double meant = std::min(bag.reach(swing, lie.surface).total,
                                  distance(plan(lie.position), plan(round.hole().cup)));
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
    const double here = outlook.strokes_from(round.ball().lie);
    std::optional<Drop> best;
    double least = strokes - margin;
    for (const Drop& drop : drops) {
        // Only ever to a better place, so that one drop cannot lead back to another.
        const double there = outlook.strokes_from(drop.lie);
        if (there < here && there + drop.penalty < least) {
            least = there + drop.penalty;
            best = drop;
        }
    }
    return best;
}

/// What the player means to do: a move with no launch as yet.
Move intended_move(const Round& round, const BakedCourse& course, const Bag& bag,
                   const ComputerPlayer& player, double now) {
    if (const std::optional<Drop> relief = free_relief(round, course)) {
        return {.drop = relief, .time = now};
    }
    if (player.strategy == Strategy::straight && !has_struggled(round)) {
        const Swing swing = suggest_shot(round, course, bag, now).swing;
        if (!is_blocked(round, course, bag, swing)) {
            return {.swing = swing, .time = now};
        }
    }
    const Advice advice = advise(round, course, bag, scatter_of(player.skill),
                                 {.threads = player.threads, .now = now});
    return {.drop = better_drop(round, course, advice.strokes),
            .swing = advice.swing,
            .time = advice.time};
}

struct ComputerSeat : Seat {
    std::function<RoundCommand(const Round&)> think;

    std::optional<RoundCommand> next_command(const Round& round) override { return think(round); }
};

}  // namespace

Move computer_move(const Round& round, const BakedCourse& course, const Bag& bag,
                   const ComputerPlayer& player, double now) {
    Move move = intended_move(round, course, bag, player, now);
    const Lie& lie = round.ball().lie;
    const Scatter scatter = scatter_of(player.skill);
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
    Session session(course, bag, std::move(round));
    session.join(seat);
    session.play_on();
    return session.round();
}

}  // namespace lipout
