#pragma once

#include <lipout/presenter/hud.hpp>
#include <lipout/presenter/shot_setup.hpp>

// The parts of the HUD for someone standing over the ball.

namespace lipout {

/// With a prompt for the next press.
[[nodiscard]] MeterFace meter_face(const ShotSetup& setup, const Bag& bag, const Assists& assists,
                                   const Context& context, double seconds_since_tick);

/// The kind, the curve and the height of the swing, in a row over the club.
void add_shot_buttons(Widgets& widgets, const Context& context, const Swing& swing,
                      const HudLayout& layout);

/// The club, its length, and what the lie costs.
[[nodiscard]] Legend club_legend(const Bag& bag, const Swing& swing, SurfaceId lie, Units units);

}  // namespace lipout
