#include <lipout/play/lane_putts.hpp>

#include <lipout/core/units.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/play/outlook.hpp>
#include <lipout/play/rehearsal.hpp>
#include <lipout/play/scatter.hpp>
#include <lipout/play/yardage_book.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace lipout {

Suggestion unaided_putt(const Round& round, const BakedCourse& course) {
    // Chosen by feel. The least turn misses the cup from 1.3 m, and the most holes out from 0.4 m.
    constexpr double least_turn = 2.5 * unit::degree;
    constexpr double most_turn = 7.0 * unit::degree;
    const BakedHole& hole = current_hole(round, course);
    const Lie& lie = round.ball().lie;
    const Vec3 target = aiming_point(course, hole, lie, putt_scales.back());
    Rng rng = stroke_rng(round, Chance::stance);
    const double side = rng.below(2) == 0 ? -1.0 : 1.0;
    const double heading =
        heading_of(plan(target - lie.position)) + side * rng.uniform(least_turn, most_turn);

    // The meter has room for rebounds and ramps, and more for a jump or a loop.
    const Outlook outlook(course, hole);
    const double room = outlook.leaps_from(lie.position) ? 3.0 : 1.5;
    const double scale = *std::lower_bound(putt_scales.begin(), putt_scales.end() - 1,
                                           room * outlook.metres_from(lie.position));
    return {{.club = Club::putter,
             .kind = SwingKind::putt,
             .heading = std::remainder(heading, 2.0 * pi),
             .power = 0.5,
             .putt_scale = scale},
            target};
}

Suggestion golfers_putt(const Round& round, const BakedCourse& course, const Bag& bag) {
    constexpr double clear_gain = 0.05;  // Strokes; chosen by feel.
    Suggestion putt = rehearsed_shot(round, course, bag);
    const BakedHole& hole = current_hole(round, course);
    if (putt.target == hole.cup) {
        return putt;
    }
    const Rehearsal rehearsal(course, hole, bag, round.ball().lie, {}, std::nullopt);
    const double pace = putt.swing.power * bag.meter_length(putt.swing);
    double least = rehearsal.risk_of(putt.swing).strokes - clear_gain;
    for (const double firmer : {1.5, 2.2, 3.2, 4.5}) {
        const Swing bold = putt_of(bag, putt.swing.heading, firmer * pace);
        const Rehearsal::Risk risk = rehearsal.risk_of(bold);
        if (risk.lost == 0 && risk.strokes < least && rehearsal.rate(bold).merit == Merit::sound) {
            least = risk.strokes;
            putt.swing = bold;
        }
    }
    return putt;
}

double moment_for_putt(const Round& round, const BakedCourse& course, const Bag& bag,
                       const Swing& putt, double now) {
    constexpr int moments = 24;
    const double cycle = course.world.longest_period();
    if (cycle == 0.0) {
        return now;
    }
    const Lie& lie = round.ball().lie;
    const World world = with_flagsticks_for(course.world, lie);
    const auto time_of = [&](int moment) { return now + cycle * moment / moments; };
    std::array<Outcome, moments + 2> outcomes;
    for (int moment = 0; moment < std::ssize(outcomes); ++moment) {
        const Ball ball = strike(lie.position, bag.launch(putt, lie), time_of(moment));
        outcomes[moment] = simulate(world, bag.air(), ball).outcome;
    }
    if (std::ranges::all_of(outcomes, [&outcomes](const Outcome& outcome) {
            return distance(outcome.finish, outcomes.front().finish) < ball_radius;
        })) {
        return now;
    }
    const Outlook outlook(course, current_hole(round, course));
    std::array<double, moments> strokes{};
    for (int first = 0; first < moments; ++first) {
        for (int moment = first; moment < first + 3; ++moment) {
            strokes[first] += outlook.strokes_after(lie, outcomes[moment]);
        }
    }
    return time_of(1 + static_cast<int>(std::ranges::min_element(strokes) - strokes.begin()));
}

}  // namespace lipout
