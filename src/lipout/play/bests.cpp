#include <lipout/play/bests.hpp>

#include <lipout/play/format.hpp>
#include <lipout/play/score.hpp>

#include <algorithm>

namespace lipout {
namespace {

/// Holed or as good as holed, rather than given the hole by an opponent who picked up.
bool was_played_out(const PlayerBall& ball, const HolePlay& hole, const Rules& rules) {
    return ball.status == BallStatus::holed ||
           (ball.status == BallStatus::conceded &&
            (distance(ball.lie.position, hole.cup) <= rules.gimme ||
             (rules.auto_putt != AutoPutt::off && ball.lie.surface == SurfaceId::green)));
}

void enter_hole(CourseBests& bests, const HolePlay& hole, const Rules& rules, int player) {
    if (const PlayerBall& ball = hole.balls[player]; was_played_out(ball, hole, rules)) {
        int& fewest = bests.holes.try_emplace(hole.number, ball.strokes).first->second;
        fewest = std::min(fewest, ball.strokes);
    }
    for (const Stroke& stroke : hole.strokes) {
        const double metres = plan_distance(stroke.from.position, stroke.outcome.finish);
        if (stroke.player != player || stroke.penalty > 0 || stroke.is_misread) {
            continue;
        }
        if (stroke.club == Club::driver) {
            bests.longest_drive = std::max(bests.longest_drive, metres);
        } else if (stroke.club == Club::putter && stroke.ruling == Ruling::holed) {
            bests.longest_putt = std::max(bests.longest_putt, metres);
        }
    }
}

void enter_whole_round(CourseBests& bests, const Round& round, int player) {
    const Totals totals = totals_of(round, player);
    const bool holed_all = std::ranges::all_of(
        round.holes, [player](const HolePlay& hole) { return hole.balls[player].has_holed_out(); });
    ++bests.rounds;
    if (holed_all && (!bests.strokes || totals.strokes < *bests.strokes)) {
        bests.strokes = totals.strokes;
        bests.over_par = totals.over_par;
        bests.player = round.setup.players[player].name;
    }
}

}  // namespace

CourseBests with_round(CourseBests bests, const Round& round, const BakedCourse& course,
                       int player) {
    const FormatInfo& format = format_of(round);
    if (!round.counts || !format.is_scored || format.balls != BallPlay::own ||
        round.setup.players[player].computer) {
        return bests;
    }
    for (const HolePlay& hole : round.holes) {
        enter_hole(bests, hole, round.setup.rules, player);
    }
    if (is_round_over(round) && !format.is_match && round.holes.size() == course.holes.size()) {
        enter_whole_round(bests, round, player);
    }
    return bests;
}

}  // namespace lipout
