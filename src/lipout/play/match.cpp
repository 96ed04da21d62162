#include <lipout/play/match.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace lipout {

bool is_match(const Round& round) {
    return round.setup.rules.format == Format::match_play && round.setup.players.size() > 1;
}

std::optional<int> best_score(const HolePlay& hole) {
    std::optional<int> best;
    for (const PlayerBall& ball : hole.balls) {
        if (ball.has_holed_out()) {
            best = std::min(best.value_or(ball.strokes), ball.strokes);
        }
    }
    return best;
}

std::optional<int> winner_of(const HolePlay& hole) {
    const auto is_best = [best = best_score(hole)](const PlayerBall& ball) {
        return ball.has_holed_out() && ball.strokes == best;
    };
    if (!hole.is_over() || std::ranges::count_if(hole.balls, is_best) != 1) {
        return std::nullopt;
    }
    return static_cast<int>(std::ranges::find_if(hole.balls, is_best) - hole.balls.begin());
}

MatchStanding match_standing(const Round& round) {
    MatchStanding standing{.holes_won = std::vector<int>(round.setup.players.size())};
    for (const HolePlay& hole : round.holes) {
        standing.holes_left += hole.is_over() ? 0 : 1;
        if (const std::optional<int> winner = winner_of(hole)) {
            ++standing.holes_won[*winner];
        }
    }
    std::vector<int> ranked = standing.holes_won;
    standing.leader = static_cast<int>(std::ranges::max_element(ranked) - ranked.begin());
    std::sort(ranked.begin(), ranked.end(), std::greater{});
    standing.lead = ranked.size() > 1 ? ranked[0] - ranked[1] : 0;
    return standing;
}

std::string match_text(const Round& round) {
    const MatchStanding standing = match_standing(round);
    const std::string& name = round.setup.players[standing.leader].name;
    if (standing.lead == 0) {
        return standing.holes_left == 0 ? "Match halved" : "All square";
    }
    if (!standing.is_won()) {
        return fmt::format("{} {} up", name, standing.lead);
    }
    return standing.holes_left == 0
               ? fmt::format("{} wins {} up", name, standing.lead)
               : fmt::format("{} wins {} & {}", name, standing.lead, standing.holes_left);
}

}  // namespace lipout
