#include <lipout/play/format.hpp>

#include <algorithm>
#include <array>

namespace lipout {

std::span<const FormatInfo> formats() {
    static const auto table = std::to_array<FormatInfo>({
        {"stroke", "stroke_play", "Stroke play", "The fewest strokes over all the holes wins.",
         stroke_play_policy()},
        {.name = "match",
         .saved_name = "match_play",
         .title = "Match play",
         .summary = "Each hole is won or halved. It needs two players or more.",
         .policy = match_play_policy(),
         .fewest_sides = 2,
         .by_strokes = false},
        {.name = "practice",
         .saved_name = "practice",
         .title = "Practice",
         .summary = "Take any stroke again at once. Nothing is recorded.",
         .policy = stroke_play_policy(),
         .is_scored = false},
    });
    return table;
}

std::vector<std::string_view> format_names(std::string_view FormatInfo::*column) {
    std::vector<std::string_view> names(formats().size());
    std::ranges::transform(formats(), names.begin(), column);
    return names;
}

const FormatInfo& format_of(const Round& round) {
    const FormatInfo& chosen = formats()[static_cast<std::size_t>(round.setup.rules.format)];
    const bool has_sides =
        std::ssize(round.setup.players) > (chosen.fewest_sides - 1) * chosen.side_size;
    return has_sides ? chosen : formats().front();
}

std::vector<Side> sides_of(const Round& round) {
    std::vector<Side> sides;
    for (int player = 0; player < std::ssize(round.setup.players); ++player) {
        Side& side = player % format_of(round).side_size == 0 ? sides.emplace_back() : sides.back();
        side.name += (side.players.empty() ? "" : " and ") + round.setup.players[player].name;
        side.players.push_back(player);
    }
    return sides;
}

std::optional<int> best_ball(const HolePlay& hole, const Side& side) {
    std::optional<int> best;
    for (const int player : side.players) {
        if (const PlayerBall& ball = hole.balls[player]; ball.has_holed_out()) {
            best = std::min(best.value_or(ball.strokes), ball.strokes);
        }
    }
    return best;
}

std::optional<int> winner_of(const Round& round, const HolePlay& hole) {
    std::vector<double> scores;
    for (const Side& side : sides_of(round)) {
        const std::optional<int> best = best_ball(hole, side);
        scores.push_back(best ? *best : HUGE_VAL);
    }
    const auto least = std::ranges::min_element(scores);
    const bool is_won =
        hole.is_over() && *least < HUGE_VAL && std::ranges::count(scores, *least) == 1;
    return is_won ? std::optional(static_cast<int>(least - scores.begin())) : std::nullopt;
}

}  // namespace lipout
