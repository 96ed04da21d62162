#include <lipout/play/mulligan.hpp>

#include <lipout/play/format.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// A team's balls wait for its choice again, so the choice and any drop after it are undone.
void reopen_choice(HolePlay& hole, int player, const PlayerBall& before) {
    const auto stroke =
        std::ranges::find(hole.strokes.rbegin(), hole.strokes.rend(), player, &Stroke::player);
    if (stroke == hole.strokes.rend()) {
        return;
    }
    if (const int dropped = hole.balls[player].penalties - before.penalties;
        !stroke->partners.empty() && dropped > 0) {
        stroke->penalty = std::max(stroke->penalty - dropped, 0);
        stroke->ruling = stroke->penalty == 0 ? Ruling::play_on : stroke->ruling;
    }
    stroke->partners.clear();
    stroke->is_passed_over = false;
}

bool share_a_ball(const Round& round, int one, int other) {
    return one == other || (format_of(round).balls != BallPlay::own &&
                            side_index(round.setup, one) == side_index(round.setup, other));
}

/// The stroke is `back` from the last of the hole. Other sides' strokes since then stand.
void take_out_stroke(Round& round, std::ptrdiff_t back) {
    HolePlay& hole = round.holes[round.current];
    round.turn = (hole.strokes.end() - back)->player;
    const std::vector<PlayerBall> before = *(hole.earlier_balls.end() - back);
    hole.strokes.erase(hole.strokes.end() - back);
    const auto later = hole.earlier_balls.erase(hole.earlier_balls.end() - back);
    for (int player = 0; player < std::ssize(before); ++player) {
        if (!share_a_ball(round, player, round.turn)) {
            continue;
        }
        if (before[player].awaits_choice) {
            reopen_choice(hole, player, before[player]);
        }
        hole.balls[player] = before[player];
        std::for_each(later, hole.earlier_balls.end(),
                      [&](std::vector<PlayerBall>& balls) { balls[player] = before[player]; });
    }
}

/// Another's drop since the stroke is their own affair, and stands.
void put_balls_back(Round& round, std::vector<PlayerBall> balls) {
    HolePlay& hole = round.holes[round.current];
    for (int player = 0; player < std::ssize(balls); ++player) {
        PlayerBall& ball = balls[player];
        if (!share_a_ball(round, player, round.turn)) {
            ball.lie = hole.balls[player].lie;
            ball.strokes += hole.balls[player].penalties - ball.penalties;
            ball.penalties = hole.balls[player].penalties;
        } else if (ball.awaits_choice) {
            reopen_choice(hole, player, ball);
        }
    }
    hole.balls = std::move(balls);
}

}  // namespace

Round retry_stroke(Round round) {
    HolePlay& hole = round.holes[round.current];
    if (hole.strokes.empty()) {
        return round;
    }
    round.counts = false;
    round.turn = hole.strokes.back().player;
    const Lie from = hole.strokes.back().from;
    hole.strokes.pop_back();
    if (!hole.earlier_balls.empty()) {
        put_balls_back(round, hole.earlier_balls.back());
        hole.earlier_balls.pop_back();
        return round;
    }
    PlayerBall& ball = hole.balls[round.turn] = {from};
    for (const Stroke& stroke : hole.strokes) {
        if (stroke.player == round.turn) {
            ball.strokes += 1 + stroke.penalty;
            ball.penalties += stroke.penalty;
        }
    }
    return round;
}

const Stroke* stroke_to_take_back(const Round& round) {
    for (int index = round.current; index >= std::max(round.current - 1, 0); --index) {
        const HolePlay& hole = round.holes[index];
        for (std::size_t back = 1; back <= hole.strokes.size(); ++back) {
            const Stroke& stroke = hole.strokes[hole.strokes.size() - back];
            if (hole.balls.size() > 1 && back > hole.earlier_balls.size()) {
                return nullptr;
            }
            if (!round.setup.players[stroke.player].computer) {
                return &stroke;
            }
        }
    }
    return nullptr;
}

const Stroke* own_stroke_to_take_back(const Round& round, int player) {
    const HolePlay& hole = round.hole();
    const auto last =
        std::find_if(hole.strokes.rbegin(), hole.strokes.rend(), [&](const Stroke& stroke) {
            return stroke.player == player || !is_played_at_once(round) ||
                   (player >= 0 && share_a_ball(round, stroke.player, player));
        });
    const bool is_remembered =
        hole.balls.size() == 1 || last - hole.strokes.rbegin() < std::ssize(hole.earlier_balls);
    return last != hole.strokes.rend() && last->player == player && is_remembered ? &*last
                                                                                  : nullptr;
}

Round after_own_mulligan(Round round, int player, bool is_free) {
    const bool counts = round.counts;
    const std::vector<Stroke>& strokes = round.hole().strokes;
    if (is_played_at_once(round) && round.setup.players.size() > 1) {
        take_out_stroke(round, &strokes.back() - own_stroke_to_take_back(round, player) + 1);
    } else {
        round = retry_stroke(std::move(round));
    }
    round.counts = counts;
    if (!is_free) {
        round.mulligans.push_back(player);
    }
    return round;
}

int mulligans_left(const Round& round, int player) {
    return round.setup.rules.mulligans -
           static_cast<int>(std::ranges::count(round.mulligans, player));
}

bool mulligan_ends_count(const Round& round) {
    const Stroke* stroke = stroke_to_take_back(round);
    return round.counts && format_of(round).is_scored && stroke != nullptr && !stroke->is_misread &&
           mulligans_left(round, stroke->player) <= 0;
}

Round after_mulligan(Round round, const BakedCourse& course, bool is_free) {
    const Stroke* stroke = stroke_to_take_back(round);
    if (stroke == nullptr) {
        return round;
    }
    const int player = stroke->player;
    const bool counts = round.counts && (is_free || mulligans_left(round, player) > 0);
    do {
        if (round.hole().strokes.empty()) {
            round = back_to_tee(std::move(round), course);
            --round.current;
        }
        round = retry_stroke(std::move(round));
    } while (round.turn != player);
    round.counts = counts;
    if (!is_free) {
        round.mulligans.push_back(player);
    }
    return round;
}

}  // namespace lipout
