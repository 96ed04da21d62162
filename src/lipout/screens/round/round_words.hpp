#pragma once

#include <lipout/context/loaded_course.hpp>
#include <lipout/presenter/hud.hpp>
#include <lipout/presenter/shot_setup.hpp>

#include <string>
#include <string_view>
#include <vector>

// What the HUD and the menus say of a round.

namespace lipout {

/// Above this, a golfer at a launch monitor is taken to swing fully.
inline constexpr double nearly_full_power = 0.95;

/// The distance and the rise from a ball's centre to the cup.
[[nodiscard]] Legend pin_legend(Vec3 ball, Vec3 cup, Units units, Yardstick yardstick);

/// A line for each player, and one more for a match or for teams. `about_to_play` counts the coming
/// stroke.
[[nodiscard]] std::vector<std::string> standings_of(const Round& round, bool about_to_play);

/// A line for each ball that a team may choose, in the order of its players.
[[nodiscard]] std::vector<std::string> balls_on_offer(const Round& round, Units units);

/// For a hole that is over.
[[nodiscard]] Legend hole_result(const Round& round);

/// For a course that has a `suggested_scale`.
[[nodiscard]] std::string rescale_offer(const LoadedCourse& loaded);

/// Says so when the aim is not at the pin, or the shot is short of it; otherwise empty.
[[nodiscard]] std::string aim_text(const ShotSetup& setup, const Bag& bag, Vec3 cup, Units units);

/// For someone who swings a real club, and so cannot go by the meter; empty for a full swing.
[[nodiscard]] std::string part_swing_text(const ShotSetup& setup, const Bag& bag, Units units);

/// Whose stroke the tiles show, and the lie if that took from its speed and spin; or empty.
[[nodiscard]] std::string tiles_heading(const Round& round, const Stroke& stroke);

/// Tells the player whose turn it is of relief that the `key` for a drop offers; or is empty.
[[nodiscard]] std::string relief_offer(const Round& round, const BakedCourse& course,
                                       const std::string& key);

/// "press U", or how the same is done from a phone that is in use.
[[nodiscard]] std::string way_to(Action action, std::string_view button, const Context& context);

/// Of the mulligan that the player whose turn it is has just taken.
[[nodiscard]] std::string mulligan_text(const Round& round, bool was_free);

/// What the rules made of the hole's last stroke, where that is news.
[[nodiscard]] Requests notices_of_last_stroke(const Round& round, const Context& context);

/// For a room: who plays, and where they stand.
[[nodiscard]] Legend turn_legend(const Round& round, int player, bool about_to_play);

}  // namespace lipout
