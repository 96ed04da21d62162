#pragma once

#include <lipout/play/round.hpp>

#include <string>
#include <string_view>

namespace lipout {

/// "Hole in one", "Birdie", "Double bogey", "5 over par".
[[nodiscard]] std::string score_name(int strokes, int par);

/// "-2", "E", "+3".
[[nodiscard]] std::string to_par_text(int over_par);

/// A line to show the player, such as "In the water: one penalty stroke"; empty for `play_on`.
[[nodiscard]] std::string_view describe(Ruling ruling);

/// A player's sums over the holes that they have finished.
struct Totals {
    int holes = 0;
    int strokes = 0;
    int over_par = 0;
    int penalties = 0;
};

[[nodiscard]] Totals totals_of(const Round& round, int player);

}  // namespace lipout
