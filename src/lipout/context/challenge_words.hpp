#pragma once

#include <lipout/career/challenge.hpp>
#include <lipout/core/color.hpp>

#include <array>
#include <string>

namespace lipout {

inline constexpr std::array won_medals{Medal::bronze, Medal::silver, Medal::gold};

[[nodiscard]] Color medal_color(Medal medal);

/// "Gold", "No medal".
[[nodiscard]] std::string medal_text(Medal medal);

/// "Nearest the pin".
[[nodiscard]] std::string goal_text(const Challenge& challenge);

/// "3 strokes", "4 of 5", "6.2 ft". A length is rounded as the HUD has it, or against the player
/// where it would then read as a grade that it missed.
[[nodiscard]] std::string challenge_score_text(const Challenge& challenge, double score,
                                               Units units);

/// The score that wins one of `won_medals`.
[[nodiscard]] std::string grade_text(const Challenge& challenge, Medal medal, Units units);

}  // namespace lipout
