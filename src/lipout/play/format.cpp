#include <lipout/play/format.hpp>

#include <lipout/core/error.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <tuple>

namespace lipout {

namespace {

/// A scramble's players are shared out evenly, and none is left alone.
int side_count(const RoundSetup& setup) {
    const FormatInfo& format = format_of(setup);
    const auto players = static_cast<int>(setup.players.size());
    if (format.balls != BallPlay::scramble) {
        return (players + format.side_size - 1) / format.side_size;
    }
    const int size = setup.rules.team_size.value_or(format.side_size);
    return std::max(1, std::min((players + size - 1) / size, players / 2));
}

}  // namespace

std::span<const FormatInfo> formats() {
    static const auto table = std::to_array<FormatInfo>({
        {.name = "stroke",
         .saved_name = "stroke_play",
         .title = "Stroke play",
         .summary = "The fewest strokes over all the holes wins.",
         .policy = stroke_play_policy(),
         .allowance = 0.95},
        {.name = "match",
         .saved_name = "match_play",
         .title = "Match play",
         .summary = "Each hole is won or halved. It needs two players or more.",
         .policy = match_play_policy(),
         .fewest_sides = 2,
         .by_strokes = false,
         .is_match = true,
         .points = "Won"},
        {.name = "practice",
         .saved_name = "practice",
         .title = "Practice",
         .summary = "Take any stroke again at once. Nothing is recorded.",
         .policy = stroke_play_policy(),
         .is_scored = false},
        {.name = "stableford",
         .saved_name = "stableford",
         .title = "Stableford",
         .summary = "Two points for a par, one for a bogey, three for a birdie. The most wins.",
         .policy = stableford_policy(),
         .by_strokes = false,
         .allowance = 0.95,
         .points = "Points"},
        {.name = "skins",
         .saved_name = "skins",
         .title = "Skins",
         .summary = "The lowest score alone wins the hole's skin. A tie carries it over.",
         .policy = skins_policy(),
         .fewest_sides = 2,
         .by_strokes = false,
         .points = "Skins"},
        {.name = "four-ball",
         .saved_name = "four_ball",
         .title = "Four-ball",
         .summary = "In pairs. Each plays their own ball, and the better one counts.",
         .policy = stroke_play_policy(),
         .side_size = 2,
         .allowance = 0.85},
        {.name = "four-ball-match",
         .saved_name = "four_ball_match",
         .title = "Four-ball match",
         .summary = "Pair against pair, hole by hole, with the better ball of each.",
         .policy = match_play_policy(),
         .side_size = 2,
         .fewest_sides = 2,
         .by_strokes = false,
         .allowance = 0.9,
         .is_match = true,
         .points = "Won"},
        {.name = "foursomes",
         .saved_name = "foursomes",
         .title = "Foursomes",
         .summary =
             "In pairs, with one ball hit in turn. The first of a pair drives on the odd holes.",
         .policy = stroke_play_policy(),
         .side_size = 2,
         .balls = BallPlay::alternate,
         .allowance = 0.5},
        {.name = "foursomes-match",
         .saved_name = "foursomes_match",
         .title = "Foursomes match",
         .summary = "Pair against pair, hole by hole, with one ball hit in turn.",
         .policy = match_play_policy(),
         .side_size = 2,
         .fewest_sides = 2,
         .by_strokes = false,
         .balls = BallPlay::alternate,
         .allowance = 0.5,
         .is_match = true,
         .points = "Won"},
        {.name = "scramble",
         .saved_name = "scramble",
         .title = "Scramble",
         .summary = "All of a team hit, choose the best ball, and hit again from there.",
         .policy = stroke_play_policy(),
         .side_size = 2,
         .balls = BallPlay::scramble},
    });
    return table;
}

std::vector<std::string_view> format_names(std::string_view FormatInfo::*column) {
    std::vector<std::string_view> names(formats().size());
    std::ranges::transform(formats(), names.begin(), column);
    return names;
}

const FormatInfo& format_of(const RoundSetup& setup) {
    const FormatInfo& chosen = formats()[static_cast<std::size_t>(setup.rules.format)];
    return std::ssize(setup.players) >= chosen.fewest_sides ? chosen : formats().front();
}

const FormatInfo& format_of(const Round& round) {
    return format_of(round.setup);
}

void check_sides(const RoundSetup& setup, std::string_view where) {
    const FormatInfo& format = formats()[static_cast<std::size_t>(setup.rules.format)];
    const auto count = static_cast<int>(setup.players.size());
    if (format.side_size == 2 && format.balls != BallPlay::scramble &&
        (count % 2 != 0 || count < 2 * format.fewest_sides)) {
        fail(where, "{} is played in pairs, so it needs {}4, 6, 8… players, not {}", format.name,
             format.fewest_sides == 1 ? "2, " : "", count);
    }
    if (const int size = setup.rules.team_size.value_or(2); size < 2 || size > 4) {
        fail(where, "a team has {} players, but needs 2 to 4", size);
    }
}

int side_index(const RoundSetup& setup, int player) {
    return player * side_count(setup) / static_cast<int>(setup.players.size());
}

std::vector<int> team_of(const RoundSetup& setup, int player) {
    const int side = side_index(setup, player);
    std::vector<int> team;
    for (int other = 0; other < std::ssize(setup.players); ++other) {
        if (side_index(setup, other) == side) {
            team.push_back(other);
        }
    }
    return team;
}

std::vector<Side> sides_of(const Round& round) {
    std::vector<Side> sides(side_count(round.setup));
    for (int player = 0; player < std::ssize(round.setup.players); ++player) {
        Side& side = sides[side_index(round.setup, player)];
        side.name += (side.players.empty() ? "" : " and ") + round.setup.players[player].name;
        side.players.push_back(player);
    }
    return sides;
}

std::optional<int> best_ball(const HolePlay& hole, const Side& side) {
    std::optional<int> best;
    for (const int player : side.players) {
        if (hole.balls[player].has_holed_out()) {
            best = std::min(best.value_or(hole.net_strokes(player)), hole.net_strokes(player));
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

std::optional<int> counting_player(const HolePlay& hole, const Side& side) {
    if (std::ranges::any_of(side.players,
                            [&hole](int player) { return hole.balls[player].is_in_play(); })) {
        return std::nullopt;
    }
    return std::ranges::min(side.players, {}, [&hole](int player) {
        return std::tuple(!hole.balls[player].has_holed_out(), hole.net_strokes(player),
                          hole.balls[player].strokes);
    });
}

bool was_advised(const Round& round, const HolePlay& hole, const Side& side) {
    if (format_of(round).balls == BallPlay::own && side.players.size() > 1) {
        const std::optional<int> player = counting_player(hole, side);
        return player && hole.was_advised(*player);
    }
    return std::ranges::any_of(side.players,
                               [&hole](int player) { return hole.was_advised(player); });
}

SideTotals side_totals(const Round& round, int side) {
    const Side members = sides_of(round)[side];
    SideTotals totals;
    for (const HolePlay& hole : round.holes) {
        if (const std::optional<int> player = counting_player(hole, members)) {
            totals.gross += hole.balls[*player].strokes;
            totals.net += hole.net_strokes(*player);
            totals.par += hole.par;
            totals.points += hole.is_over() ? format_of(round).policy.points(round, hole, side) : 0;
        }
    }
    return totals;
}

std::string points_result(const Round& round, std::string_view noun) {
    const std::vector<Side> sides = sides_of(round);
    std::vector<int> points(sides.size());
    for (int side = 0; side < std::ssize(sides); ++side) {
        points[side] = side_totals(round, side).points;
    }
    const auto best = std::ranges::max_element(points);
    std::string count = count_text(*best, noun);
    if (sides.size() == 1) {
        return count;
    }
    if (std::ranges::count(points, *best) > 1) {
        return "Tied on " + count;
    }
    return fmt::format("{} {} with {}", sides[best - points.begin()].name,
                       is_round_over(round) ? "wins" : "leads", count);
}

}  // namespace lipout
