#include <lipout/play/format.hpp>
#include <lipout/play/score.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

namespace lipout {
namespace {

/// A side's score on a hole is that of its best ball, and one that is picked up has a score too.
int side_strokes(const HolePlay& hole, const Side& side) {
    const auto strokes_of = [&hole](int player) { return hole.balls[player].strokes; };
    return strokes_of(std::ranges::min(side.players, {}, strokes_of));
}

class StrokePlay : public FormatPolicy {
public:
    [[nodiscard]] int honour(const Round& round, const HolePlay& hole, int side) const override {
        return side_strokes(hole, sides_of(round)[side]);
    }

    [[nodiscard]] std::string result(const Round& round) const override {
        const std::vector<Side> sides = sides_of(round);
        std::vector<Totals> totals(sides.size());
        for (const HolePlay& hole : round.holes) {
            for (std::size_t side = 0; side < sides.size(); ++side) {
                const auto plays = [&hole](int player) { return hole.balls[player].is_in_play(); };
                if (std::ranges::none_of(sides[side].players, plays)) {
                    totals[side].strokes += side_strokes(hole, sides[side]);
                    totals[side].over_par += side_strokes(hole, sides[side]) - hole.par;
                }
            }
        }
        const auto best = std::ranges::min_element(totals, {}, &Totals::over_par);
        const std::string to_par = to_par_text(best->over_par);
        if (sides.size() == 1) {
            return fmt::format("{} ({})", stroke_count_text(best->strokes), to_par);
        }
        if (std::ranges::count(totals, best->over_par, &Totals::over_par) > 1) {
            return "Tied at " + to_par;
        }
        return fmt::format("{} {} at {}", sides[best - totals.begin()].name,
                           is_round_over(round) ? "wins" : "leads", to_par);
    }
};

}  // namespace

const FormatPolicy& stroke_play_policy() {
    static const StrokePlay policy;
    return policy;
}

}  // namespace lipout
