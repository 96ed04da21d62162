#include <lipout/net/board.hpp>

#include <lipout/formats/text/json.hpp>
#include <lipout/net/removal.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/score.hpp>
#include <lipout/text/numbers.hpp>

#include <nlohmann/json.hpp>

namespace lipout {
namespace {

Json plan_json(Vec3 place) {
    return {rounded(place.x, 2), rounded(place.z, 2)};
}

/// From where each of the last few strokes was hit to where it landed and stopped.
Json strokes_json(const HolePlay& hole, int player) {
    constexpr std::size_t most = 8;
    Json strokes = Json::array();
    for (const Stroke& stroke : hole.strokes) {
        if (stroke.counts_for(player)) {
            strokes.push_back({plan_json(stroke.from.position), plan_json(stroke.outcome.landing),
                               plan_json(stroke.outcome.finish)});
        }
        if (strokes.size() > most) {
            strokes.erase(strokes.begin());
        }
    }
    return strokes;
}

Json player_json(const Round& round, int player) {
    Json scores = Json::array();
    for (const HolePlay& hole : round.holes) {
        const PlayerBall& ball = hole.balls[player];
        scores.push_back(ball.is_in_play() ? Json() : Json(ball.strokes));
    }
    const PlayerBall& ball = round.hole().balls[player];
    const Totals totals = totals_of(round, player);
    const SideTotals side = side_totals(round, side_index(round.setup, player));
    return {{"name", round.setup.players[player].name},
            {"side", side_index(round.setup, player)},
            {"scores", scores},
            {"gross", totals.strokes},
            {"to_par", to_par_text(totals.over_par)},
            {"net", side.net},
            {"points", side.points},
            {"strokes", ball.strokes},
            {"in_play", ball.is_in_play()},
            {"ball", plan_json(ball.lie.position)},
            {"paths", strokes_json(round.hole(), player)}};
}

}  // namespace

std::string board_text(const Round& round, const Lobby& lobby) {
    const FormatInfo& format = format_of(round);
    Json board{{"event", "board"},
               {"format", format.title},
               {"points", format.points},
               {"net", round.setup.rules.net},
               {"teams", format.side_size > 1},
               {"final", is_round_over(round)},
               {"result", result_among(lobby, round)},
               {"current", round.current},
               {"cup", plan_json(round.hole().cup)}};
    for (const HolePlay& hole : round.holes) {
        board["holes"].push_back(
            {{"index", hole.index}, {"number", hole.number}, {"par", hole.par}});
    }
    for (int player = 0; player < std::ssize(round.setup.players); ++player) {
        board["players"].push_back(player_json(round, player));
    }
    return dump_json(board);
}

}  // namespace lipout
