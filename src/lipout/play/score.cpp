#include <lipout/play/score.hpp>

#include <fmt/core.h>

#include <array>

namespace lipout {

std::string score_name(int strokes, int par) {
    constexpr std::array<std::string_view, 7> names{
        "Albatross", "Eagle", "Birdie", "Par", "Bogey", "Double bogey", "Triple bogey"};
    const int over = strokes - par;
    if (strokes == 1) {
        return "Hole in one";
    }
    if (over < -3 || over > 3) {
        return fmt::format("{} {} par", std::abs(over), over < 0 ? "under" : "over");
    }
    return std::string(names[over + 3]);
}

std::string to_par_text(int over_par) {
    return over_par == 0 ? "E" : fmt::format("{:+}", over_par);
}

std::string_view describe(Ruling ruling) {
    switch (ruling) {
        case Ruling::holed:
            return "In the hole";
        case Ruling::water:
            return "In the water: one penalty stroke";
        case Ruling::out_of_bounds:
            return "Out of bounds: one penalty stroke, and play again";
        case Ruling::free_drop:
            return "Free drop";
        case Ruling::play_on:
            break;
    }
    return "";
}

Totals totals_of(const Round& round, int player) {
    Totals totals;
    for (const HolePlay& hole : round.holes) {
        const PlayerBall& ball = hole.balls[player];
        if (ball.status != BallStatus::in_play) {
            ++totals.holes;
            totals.strokes += ball.strokes;
            totals.over_par += ball.strokes - hole.par;
            totals.penalties += ball.penalties;
        }
    }
    return totals;
}

}  // namespace lipout
