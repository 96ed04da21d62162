#include <lipout/core/indices.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/strokes_gained.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace lipout {
namespace {

struct MatchStanding {
    int leader = 0;  ///< The first of the sides that have won most holes.
    int lead = 0;    ///< Over the next best.
    int holes_left = 0;
};

MatchStanding match_standing(const Round& round) {
    MatchStanding standing;
    std::vector<int> won(sides_of(round).size());
    for (const HolePlay& hole : round.holes) {
        standing.holes_left += hole.is_over() ? 0 : 1;
        if (const std::optional<int> winner = winner_of(round, hole)) {
            ++won[*winner];
        }
    }
    standing.leader = static_cast<int>(std::ranges::max_element(won) - won.begin());
    std::ranges::sort(won, std::greater{});
    standing.lead = won[0] - won[1];
    return standing;
}

class MatchPlay : public FormatPolicy {
public:
    /// Nobody plays on for a hole that they can no longer halve, or have already won. A ball that
    /// is left to win it alone scores what it would most likely have taken.
    void end_idle_balls(Round& round) const override {
        HolePlay& hole = round.holes[round.current];
        const Side everyone{.players = indices_below(hole.balls.size())};
        const std::optional<int> best = best_ball(hole, everyone);
        const std::vector<Side> sides = sides_of(round);
        const auto playing = std::ranges::count_if(
            sides, [&hole](const Side& side) { return !counting_player(hole, side); });
        for (const int player : everyone.players) {
            PlayerBall& ball = hole.balls[player];
            const int at_best = hole.net_strokes(player) + 1;
            const std::optional<int> partner =
                best ? best_ball(hole, sides[side_index(round.setup, player)]) : std::nullopt;
            if (ball.is_in_play() && best && (at_best > *best || partner == at_best)) {
                ++ball.strokes;
                ball.status = BallStatus::picked_up;
            } else if (ball.is_in_play() && !best && playing == 1) {
                const double away = plan_distance(ball.lie.position, hole.cup);
                ball.strokes += static_cast<int>(std::lround(tour_strokes(ball.lie.surface, away)));
                ball.status = BallStatus::conceded;
            }
        }
    }

    [[nodiscard]] int points(const Round& round, const HolePlay& hole, int side) const override {
        return winner_of(round, hole) == side ? 1 : 0;
    }

    [[nodiscard]] int honour(const Round& round, const HolePlay& hole, int side) const override {
        return -points(round, hole, side);
    }

    [[nodiscard]] bool is_decided(const Round& round) const override {
        const MatchStanding standing = match_standing(round);
        return standing.lead > standing.holes_left;
    }

    [[nodiscard]] std::string result(const Round& round) const override {
        const auto [leader, lead, holes_left] = match_standing(round);
        const Side side = sides_of(round)[leader];
        const std::string& name = side.name;
        if (lead == 0) {
            return holes_left == 0 ? "Match halved" : "All square";
        }
        if (lead <= holes_left) {
            return fmt::format("{} {} up", name, lead);
        }
        return holes_left == 0
                   ? fmt::format("{} {} {} up", name, side.does("win"), lead)
                   : fmt::format("{} {} {} & {}", name, side.does("win"), lead, holes_left);
    }
};

}  // namespace

const FormatPolicy& match_play_policy() {
    static const MatchPlay policy;
    return policy;
}

}  // namespace lipout
