#include <lipout/play/rehearsal.hpp>

#include <lipout/core/units.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/play/relief.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace lipout {
namespace {

// Chosen by feel, in strokes.
constexpr double for_each_metre_of_needless_pace = 0.06;
constexpr double for_a_wild_putt = 1.5;
constexpr double inside_the_stakes = 0.3;
constexpr double off_the_line = 0.2;

constexpr double least_gain = 0.005;  ///< Metres.

}  // namespace

Rehearsal::Rehearsal(const BakedCourse& course, const BakedHole& hole, const Bag& bag,
                     const Lie& lie, std::span<const Stroke> earlier, std::optional<double> time)
    : course_(course),
      hole_(hole),
      bag_(bag),
      lie_(lie),
      time_(time),
      outlook_(course, hole),
      line_(hole),
      world_(with_flagsticks_for(course.world, lie)),
      open_(world_.with_movers({})),
      cupless_(open_.with_cups({})),
      metres_left_(outlook_.metres_from(lie.position)),
      minigolf_(course.course.kind == CourseKind::minigolf),
      leaps_(outlook_.leaps_from(lie.position)),
      way_leaves_line_(minigolf_ && line_.left_from(outlook_.point_ahead(lie.position)) >
                                        line_.left_from(lie.position)) {
    // Whatever became of a stroke, it failed if the ball is back where it was played from.
    const double same_place = std::min(0.15 * distance(lie.position, hole.cup), 5.0);
    for (const Stroke& stroke : earlier) {
        if (distance(stroke.from.position, lie.position) <= same_place) {
            failures_.push_back(&stroke);
        }
    }
}

Rating Rehearsal::rate(const Swing& swing) const {
    const Launch launch = bag_.launch(swing, lie_);
    const Shot shot = hit(open_, bag_.air(), launch, 0.0);
    Merit merit = merit_of(shot.outcome);
    if (const double cycle = cycle_met_by(shot); cycle > 0.0 && merit <= Merit::risky) {
        merit = std::max(merit, merit_by_the_clock(launch, cycle));
    }
    if (is_wild(swing)) {
        merit = std::max(merit, Merit::fair);
    }
    if (!failures_.empty() && merit < Merit::risky) {  // It may have been the wind's doing.
        Air steady = failures_.back()->air;
        steady.gusts = {};
        merit = is_lost(hit(open_, steady, launch, 0.0).outcome) ? Merit::risky : merit;
    }
    const Outcome usual =
        shot.outcome.ending == Ending::holed ? without_luck(swing, launch) : shot.outcome;
    return {repeats_a_failure(swing.club, launch) ? Merit::repeats : merit,
            strokes_after(swing, usual), usual.finish};
}

/// The merit at the given time, or else at the best; but no swing is sound that some time loses.
Merit Rehearsal::merit_by_the_clock(const Launch& launch, double cycle) const {
    constexpr int moments = 7;
    std::array<Merit, moments> merits{};
    for (int moment = 0; moment < moments; ++moment) {
        const double time = time_.value_or(0.0) + cycle * moment / moments;
        merits[moment] = merit_of(hit(world_, bag_.air(), launch, time).outcome);
    }
    const Merit timed = time_ ? merits.front() : std::ranges::min(merits);
    return std::ranges::max(merits) == Merit::lost ? std::max(timed, Merit::risky) : timed;
}

bool Rehearsal::is_wild(const Swing& swing) const {
    return minigolf_ && !leaps_ &&
           swing.power * bag_.meter_length(swing) > 1.5 * metres_left_ + 3.0;
}

Rehearsal::Risk Rehearsal::risk_of(const Swing& swing) const {
    const bool putt = swing.kind == SwingKind::putt;
    const double turn = (putt ? 1.5 : 2.5) * unit::degree;
    const double pace = putt ? 0.05 : 0.03;
    const std::array<Vec2, 4> slips{{{-turn, 0.0}, {turn, 0.0}, {0.0, -pace}, {0.0, pace}}};
    const Launch meant = bag_.launch(swing, lie_);
    Risk risk;
    for (const Vec2 slip : slips) {
        Launch launch = meant;
        launch.heading += slip.x;
        launch.speed *= 1.0 + slip.y;
        const Outcome outcome = without_luck(swing, launch);
        risk.strokes += strokes_after(swing, outcome) / static_cast<double>(slips.size());
        risk.lost += is_lost(outcome) ? 1 : 0;
    }
    return risk;
}

Shot Rehearsal::hit(const World& world, const Air& air, const Launch& launch, double time) const {
    return simulate(world, air, strike(lie_.position, launch, time));
}

/// Nobody counts on holing a lofted shot, or on a flagstick to stop one that is too long.
Outcome Rehearsal::without_luck(const Swing& swing, const Launch& launch) const {
    return hit(swing.kind == SwingKind::putt ? open_ : cupless_, bag_.air(), launch, 0.0).outcome;
}

bool Rehearsal::is_lost(const Outcome& outcome) const {
    return !is_holed(hole_, outcome) &&
           (outcome.ending != Ending::rest || outlook_.is_lost(outcome));
}

Merit Rehearsal::merit_of(const Outcome& outcome) const {
    if (is_holed(hole_, outcome)) {
        return Merit::sound;
    }
    if (is_lost(outcome)) {
        return Merit::lost;
    }
    const double along = line_.left_from(lie_.position) - line_.left_from(outcome.finish);
    const double nearer = metres_left_ - outlook_.metres_from(outcome.finish);
    if ((minigolf_ ? nearer : along) < least_gain) {
        return Merit::idle;
    }
    if (!minigolf_) {
        // The way round a dogleg may lead no nearer to the cup as the crow flies.
        return nearer > least_gain || along > 20.0 ? Merit::sound : Merit::fair;
    }
    if (along < least_gain && !way_leaves_line_) {
        return Merit::fair;
    }
    return nearer > std::min(0.3 * metres_left_, 0.5) ? Merit::sound : Merit::fair;
}

double Rehearsal::strokes_after(const Swing& swing, const Outcome& outcome) const {
    double strokes = outlook_.strokes_after(lie_, outcome);
    if (minigolf_) {
        const double pace = swing.power * bag_.meter_length(swing);
        strokes += for_each_metre_of_needless_pace * std::max(pace - metres_left_, 0.0);
        // Once gentler putts have got nowhere, a hard one may be what the hole asks for.
        strokes += is_wild(swing) && failures_.size() < 2 ? for_a_wild_putt : 0.0;
    }
    if (line_.left_from(outcome.finish) >= line_.left_from(lie_.position)) {
        strokes += off_the_line;
    }
    if (penalty_area_at(course_, plan(outcome.finish)) != nullptr) {
        strokes += inside_the_stakes;
    }
    return strokes;
}

bool Rehearsal::repeats_a_failure(Club club, const Launch& launch) const {
    return std::ranges::any_of(failures_, [&](const Stroke* failed) {
        const double turn = std::remainder(launch.heading - failed->launch.heading, 2.0 * pi);
        return failed->club == club && std::abs(turn) < 1.5 * unit::degree &&
               std::abs(launch.speed - failed->launch.speed) < 0.12 * failed->launch.speed;
    });
}

/// The longest period of the moving obstacles that the ball comes near; 0 if there are none.
double Rehearsal::cycle_met_by(const Shot& shot) const {
    constexpr double near = 0.5;  // Metres; the states of a path are some way apart.
    double cycle = 0.0;
    for (const Mover& mover : world_.movers()) {
        const Box3 range = mover.range();
        if (std::ranges::any_of(shot.path, [&range](const Ball& ball) {
                return distance(ball.position, clamp(ball.position, range.low, range.high)) < near;
            })) {
            cycle = std::max(cycle, std::abs(mover.movement().period));
        }
    }
    return cycle;
}

}  // namespace lipout
