#include <lipout/play/round_record.hpp>

#include <lipout/play/format.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/play/shot_figures.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace lipout {

bool RoundRecord::has_statistics() const {
    const FormatInfo& info = formats()[static_cast<std::size_t>(format)];
    return is_golf && totals.holes > 0 && info.balls == BallPlay::own && !info.is_match;
}

StrokesGained RoundRecord::gained_on(double handicap) const {
    const auto part = [&](double StrokesGained::*which) {
        return std::lerp(on_scratch.*which, on_bogey.*which, handicap / handicap_of(Skill::bogey));
    };
    return {part(&StrokesGained::off_the_tee), part(&StrokesGained::approach),
            part(&StrokesGained::around_the_green), part(&StrokesGained::putting)};
}

RoundRecord record_of(const Round& round, int player, const std::optional<TeeRating>& tees) {
    RoundRecord record{.format = static_cast<Format>(&format_of(round) - formats().data()),
                       .is_golf = tees.has_value(),
                       .totals = totals_of(round, player)};
    if (!tees || !record.has_statistics()) {
        return record;
    }
    ShotFigures figures;
    figures.add(round, player);
    record.drive = figures.drive.value();
    record.on_scratch = strokes_gained(round, player, handicap_of(Skill::scratch));
    record.on_bogey = strokes_gained(round, player, handicap_of(Skill::bogey));
    if (round.counts && record.totals.holes >= 9 && record.totals.holes == tees->holes()) {
        std::vector<std::optional<int>> scores;
        std::vector<int> pars;
        for (const HolePlay& hole : round.holes) {
            const PlayerBall& ball = hole.balls[player];
            scores.push_back(ball.has_holed_out() ? std::optional(ball.strokes) : std::nullopt);
            pars.push_back(hole.par);
        }
        record.differential =
            score_differential(scores, pars, *tees, round.setup.players[player].handicap);
    }
    return record;
}

TeeRating rating_by_length(const Round& round, int player) {
    TeeRating tees;
    std::vector<HoleRating> holes;
    for (const HolePlay& hole : round.holes) {
        tees.par += hole.par;
        tees.stroke_index.push_back(hole.stroke_index.value_or(tees.holes() + 1));
        holes.push_back(rating_by_length(hole.length_for(player)));
    }
    return with_figures(std::move(tees), holes);
}

CourseKind kind_of_round(const Round& round) {
    const auto is_putted = [](const HolePlay& hole) {
        return std::ranges::all_of(
            hole.strokes, [](const Stroke& stroke) { return stroke.club == Club::putter; });
    };
    return std::ranges::all_of(round.holes, is_putted) ? CourseKind::minigolf : CourseKind::golf;
}

}  // namespace lipout
