#pragma once

#include <lipout/game/hud/hud.hpp>
#include <lipout/play/round.hpp>

#include <string>
#include <vector>

// What the HUD and the menus say of a round.

namespace lipout {

/// The distance and the rise from a ball's centre to the cup.
[[nodiscard]] Legend pin_legend(Vec3 ball, Vec3 cup, Units units);

/// A line for each player, and one more for a match. `about_to_play` counts the coming stroke.
[[nodiscard]] std::vector<std::string> standings_of(const Round& round, bool about_to_play);

/// For a hole that is over.
[[nodiscard]] Legend hole_result(const Round& round);

[[nodiscard]] std::string strokes_gained_text(const Round& round, int player);

/// How far a round has got: "Hole 3 · 9 strokes (+1)".
[[nodiscard]] std::string progress_text(const Round& round);

}  // namespace lipout
