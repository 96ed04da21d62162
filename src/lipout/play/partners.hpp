#pragma once

#include <lipout/play/round.hpp>

#include <optional>
#include <vector>

// Sides that play one ball: in turn (Rule 22), or from the best of everyone's stroke. Each partner
// has a copy of it in `HolePlay::balls`.

namespace lipout {

/// The player alone, or all their side if it plays one ball.
[[nodiscard]] std::vector<int> owners_of_ball(const RoundSetup& setup, int player);

/// Who tees off for the player's side on the hole with this number, where that is not everyone.
[[nodiscard]] int driver_of_ball(const RoundSetup& setup, int player, int hole_number);

/// False for the partner in foursomes who must wait; a penalty does not change who that is. In a
/// scramble, false for one who has hit and is not yet, or not at all, to choose.
[[nodiscard]] bool is_next_of_side(const Round& round, int player);

/// If the team in play is part-way through a stroke: who has yet to hit, or else who chooses.
[[nodiscard]] std::optional<int> next_in_scramble(const Round& round);

/// Whether all of a team have hit, and the player whose turn it is must choose among the balls.
[[nodiscard]] bool must_choose_ball(const Round& round);

/// The team goes on from that player's ball.
[[nodiscard]] Round after_choice(Round round, int player);

/// Gives the player's ball to their partners, if the format has one for the side.
void share_ball(Round& round, int player);

/// Does what the format asks after a stroke has been counted for its player.
void share_last_stroke(Round& round);

}  // namespace lipout
