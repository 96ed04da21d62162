#pragma once

#include <lipout/game/context.hpp>
#include <lipout/game/hud/hud.hpp>
#include <lipout/game/shot/address.hpp>
#include <lipout/play/difficulty.hpp>

// The parts of the HUD for someone standing over the ball.

namespace lipout {

/// With a prompt for the next press.
[[nodiscard]] MeterFace meter_face(const Address& address, const Bag& bag, const Assists& assists,
                                   const Context& context, double seconds_since_tick);

/// The kind, the curve and the height of the swing, in a row over the club.
[[nodiscard]] ActionButtons shot_buttons(const Context& context, const Swing& swing,
                                         const HudLayout& layout);

/// The club, its length, and what the lie costs.
[[nodiscard]] Legend club_legend(const Bag& bag, const Swing& swing, SurfaceId lie, Units units);

}  // namespace lipout
