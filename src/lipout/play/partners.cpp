#include <lipout/play/partners.hpp>

#include <lipout/play/format.hpp>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace lipout {
namespace {

bool plays(const RoundSetup& setup, BallPlay kind) {
    return format_of(setup).balls == kind;
}

/// Each partner's last stroke, where they have hit from the present place.
void settle_scramble(Round& round, int chosen) {
    HolePlay& hole = round.holes[round.current];
    const std::vector<int> team = team_of(round.setup, chosen);
    for (const int player : team) {
        if (std::exchange(hole.balls[player].awaits_choice, false)) {
            Stroke& stroke = *std::ranges::find(hole.strokes.rbegin(), hole.strokes.rend(), player,
                                                &Stroke::player);
            stroke.is_passed_over = player != chosen;
            std::ranges::copy_if(team, std::back_inserter(stroke.partners),
                                 [&](int other) { return player == chosen && other != chosen; });
        }
    }
}

std::optional<int> next_of_team(const Round& round, int member) {
    if (!plays(round.setup, BallPlay::scramble)) {
        return std::nullopt;
    }
    const std::vector<PlayerBall>& balls = round.hole().balls;
    const std::vector<int> team = team_of(round.setup, member);
    if (std::ranges::none_of(team, [&](int player) { return balls[player].awaits_choice; })) {
        return std::nullopt;
    }
    // A person chooses before the computer does.
    return std::ranges::min(team, {}, [&](int player) {
        return std::pair(balls[player].awaits_choice,
                         balls[player].awaits_choice && round.setup.players[player].computer);
    });
}

}  // namespace

std::vector<int> owners_of_ball(const RoundSetup& setup, int player) {
    return plays(setup, BallPlay::own) ? std::vector{player} : team_of(setup, player);
}

int driver_of_ball(const RoundSetup& setup, int player, int hole_number) {
    return plays(setup, BallPlay::alternate) ? team_of(setup, player)[hole_number % 2 == 0 ? 1 : 0]
                                             : player;
}

bool is_next_of_side(const Round& round, int player) {
    if (!plays(round.setup, BallPlay::alternate)) {
        return !round.hole().balls[player].awaits_choice || next_of_team(round, player) == player;
    }
    const auto made = std::ranges::count_if(
        round.hole().strokes, [player](const Stroke& stroke) { return stroke.counts_for(player); });
    return (made % 2 == 0) == (driver_of_ball(round.setup, player, round.hole().number) == player);
}

std::optional<int> next_in_scramble(const Round& round) {
    return next_of_team(round, round.turn);
}

bool must_choose_ball(const Round& round) {
    return round.ball().awaits_choice;
}

Round after_choice(Round round, int player) {
    share_ball(round, player);
    return with_next_turn(std::move(round));
}

void share_ball(Round& round, int player) {
    if (plays(round.setup, BallPlay::own)) {
        return;
    }
    settle_scramble(round, player);
    std::vector<PlayerBall>& balls = round.holes[round.current].balls;
    for (const int partner : team_of(round.setup, player)) {
        balls[partner] = balls[player];
    }
}

void share_last_stroke(Round& round) {
    HolePlay& hole = round.holes[round.current];
    Stroke& stroke = hole.strokes.back();
    std::vector<int> partners = team_of(round.setup, stroke.player);
    std::erase(partners, stroke.player);
    PlayerBall& ball = hole.balls[stroke.player];
    if (plays(round.setup, BallPlay::alternate)) {
        stroke.partners = partners;
    }
    ball.awaits_choice = plays(round.setup, BallPlay::scramble) && !partners.empty();
    if (!ball.awaits_choice || !ball.is_in_play()) {
        share_ball(round, stroke.player);
    }
}

}  // namespace lipout
