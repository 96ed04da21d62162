#include <lipout/play/format.hpp>
#include <lipout/play/score.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace lipout {
namespace {

class StrokePlay : public FormatPolicy {
public:
    /// Rule 6.4b goes by the gross score, even with handicaps.
    [[nodiscard]] int honour(const Round& round, const HolePlay& hole, int side) const override {
        const std::optional<int> player = counting_player(hole, sides_of(round)[side]);
        return player ? hole.balls[*player].strokes : 0;
    }

    [[nodiscard]] std::string result(const Round& round) const override {
        const std::vector<Side> sides = sides_of(round);
        std::vector<SideTotals> totals(sides.size());
        for (int side = 0; side < std::ssize(sides); ++side) {
            totals[side] = side_totals(round, side);
        }
        const auto over_par = [](const SideTotals& sums) { return sums.net - sums.par; };
        const auto best = std::ranges::min_element(totals, {}, over_par);
        const bool is_net = !round.playing_handicaps.empty();
        const std::string to_par = to_par_text(over_par(*best));
        if (sides.size() == 1) {
            return fmt::format("{}{} ({})", stroke_count_text(best->gross),
                               is_net ? fmt::format(", net {}", best->net) : "", to_par);
        }
        const std::string score = to_par + (is_net ? " net" : "");
        if (std::ranges::count(totals, over_par(*best), over_par) > 1) {
            return "Tied at " + score;
        }
        const Side& leader = sides[best - totals.begin()];
        return fmt::format("{} {} at {}", leader.name,
                           leader.does(is_round_over(round) ? "win" : "lead"), score);
    }
};

}  // namespace

const FormatPolicy& stroke_play_policy() {
    static const StrokePlay policy;
    return policy;
}

}  // namespace lipout
