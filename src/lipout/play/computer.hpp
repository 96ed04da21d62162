#pragma once

#include <lipout/play/bag.hpp>
#include <lipout/play/relief.hpp>
#include <lipout/play/round.hpp>

#include <cstdint>
#include <optional>

namespace lipout {

enum class Strategy : std::uint8_t {
    /// Plays the caddie's advice, from at most 2,000 simulated shots a decision.
    caddie,

    /// Plays the suggested swing along the line of play, heedless of wind and break. Only in
    /// trouble, or after two putts, does it look for something better.
    straight,
    /// Plays as a person of that handicap would, and quickly: these are the golfers who rate a
    /// course. In mini-golf it putts along the lane, with its misreads, and waits for the
    /// gap in a moving obstacle. Once a hole has gone very wrong, it turns to the caddie.
    golfer,
};

struct ComputerPlayer {
    Skill skill = Skill::scratch;
    Strategy strategy = Strategy::caddie;
    int threads = 0;                 ///< 0 for every core. The move is the same for any number.
    std::optional<double> handicap;  ///< In place of `skill`. `stock_shots` gives the bag for it.
};

/// What the computer does with its turn.
struct Move {
    std::optional<Drop> drop;  ///< If there is one, it is the whole move: pass it to `after_drop`.
    Swing swing;               ///< What it meant to do.
    Launch launch;             ///< What came of that, with this stroke's seeded error.
    double time = 0.0;         ///< When to hit: `now`, or a little later for a moving obstacle.
    std::optional<int>
        chosen_ball;  ///< In a scramble, whose to go on from. It too is a whole move.
};

/// The move of the player whose turn it is. It depends on nothing but the arguments, and may take a
/// tenth of a second, so a game should ask for it in the background.
[[nodiscard]] Move computer_move(const Round& round, const BakedCourse& course, const Bag& bag,
                                 const ComputerPlayer& player, double now = 0.0);

/// A computer that has taken this many strokes on a hole should `pick_up`: the cup is out of reach.
inline constexpr int hopeless_strokes = 50;

/// The computer plays every ball to the end of the round.
[[nodiscard]] Round autoplay(Round round, const BakedCourse& course, const Bag& bag,
                             const ComputerPlayer& player);

/// Of the team that must choose: the player whose ball leaves the fewest strokes in all.
[[nodiscard]] int best_ball_to_choose(const Round& round, const BakedCourse& course);

}  // namespace lipout
