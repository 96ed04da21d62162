#pragma once

#include <lipout/screens/round/window_seat.hpp>

#include <optional>
#include <vector>

// The strokes of others that are played while this window is busy with another.

namespace lipout {

/// Where the player's ball is, if it is still on its way.
[[nodiscard]] std::optional<Vec3> ball_under_way(const WindowSeat& seat, int player);

/// Each in its player's colour, and with their name. Returns their paths, for the map.
std::vector<std::vector<Vec3>> draw_other_shots(Frame& frame, Vec2 viewport, const WindowSeat& seat,
                                                Quality quality);

}  // namespace lipout
