#include <lipout/screens/round/other_players.hpp>

#include <lipout/context/shared_session.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/net/removal.hpp>
#include <lipout/play/score.hpp>
#include <lipout/presenter/highlights.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace lipout {
namespace {

SeatState state_at(const WindowSeat& seat, int player) {
    return seat.shared() != nullptr ? state_of(seat.shared()->lobby(), player) : SeatState::ready;
}

}  // namespace

std::string news_of_stroke(const Round& round, Units units) {
    const HolePlay& hole = round.hole();
    const Stroke& stroke = hole.strokes.back();
    const PlayerBall& ball = hole.balls[stroke.player];
    const bool is_plain = stroke.ruling == Ruling::play_on || stroke.ruling == Ruling::holed;
    return fmt::format(
        "{} · {}{}", round.setup.players[stroke.player].name,
        is_plain ? stroke_caption(hole, stroke, units) : std::string(describe(stroke)),
        ball.has_holed_out() ? " · " + score_name(ball.strokes, hole.par) : "");
}

std::string result_shown(const WindowSeat& seat) {
    return seat.shared() != nullptr ? result_among(seat.shared()->lobby(), seat.shown())
                                    : result_text(seat.shown());
}

void mark_absent(Hud& hud, const WindowSeat& seat) {
    const std::vector<Player>& players = seat.shown().setup.players;
    if (seat.shared() == nullptr || players.size() == 1 ||
        seat.stage() == WindowSeat::Stage::choosing) {
        return;
    }
    for (int player = 0; player < std::ssize(players); ++player) {
        if (const SeatState state = state_at(seat, player); state != SeatState::ready) {
            hud.standings[player] = excerpt(players[player].name, 12) +
                                    (state == SeatState::removed ? " · removed" : " · away");
        }
    }
    const std::string by_scores = result_text(seat.shown());
    std::ranges::replace(hud.standings, by_scores, result_shown(seat));
    if (hud.banner.line == by_scores) {
        hud.banner.line = result_shown(seat);
    }
}

Scorecard scorecard_at(const WindowSeat& seat, const RoundKeeper& keeper, const Context& context) {
    const LoadedCourse& loaded = *seat.presenter.loaded;
    Round marked = seat.shown();
    for (int player = 0; player < std::ssize(marked.setup.players); ++player) {
        if (state_at(seat, player) == SeatState::removed) {
            marked.setup.players[player].name += " (removed)";
        }
    }
    Scorecard card = scorecard_of(marked, loaded, keeper, context);
    card.title = loaded.title() + " · " + result_shown(seat);
    return card;
}

}  // namespace lipout
