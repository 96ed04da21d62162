#pragma once

#include <lipout/screens/round/window_seat.hpp>

#include <cstddef>
#include <optional>

namespace lipout {

/// Where the flag stands in the picture, while a player stands over the ball.
[[nodiscard]] std::optional<Box2> flag_to_keep_clear(const WindowSeat& seat, Vec2 viewport,
                                                     Quality quality);

/// What no notice may cover: a banner, or else the flag.
[[nodiscard]] std::optional<Box2> part_to_keep_clear(const WindowSeat& seat, Vec2 viewport,
                                                     const Context& context);

/// With room under the hole's panel for so many lines of a `Board`.
[[nodiscard]] HudLayout round_layout(const WindowSeat& seat, Vec2 viewport, const Context& context,
                                     std::size_t board_lines = 0);

/// Its words, with every figure of the last shot.
[[nodiscard]] Hud hud_for_remote(const WindowSeat& seat, const Air& air, const Context& context);

/// The course, the balls and the HUD. `hud` holds what the seat does not know: the buttons, the
/// pointer, and whether to teach the controls.
[[nodiscard]] Frame draw_round(const WindowSeat& seat, const Air& air, Hud hud,
                               const HudLayout& layout, const Context& context,
                               double seconds_since_tick);

}  // namespace lipout
