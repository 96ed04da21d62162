#pragma once

#include <lipout/physics/shot.hpp>
#include <lipout/play/lie.hpp>
#include <lipout/view/frame.hpp>

namespace lipout {

/// Draws into the overlay what a shot has lately thrown up at `clock`, on the shot's own time: a
/// splash from water, sand from a bunker, leaves from a tree.
void draw_sprays(Frame& frame, Vec2 viewport, const Shot& shot, double clock);

/// Likewise the sand or the grass that a club dug out of a `lie` some `seconds` ago, and has
/// `thrown` at about that velocity.
void draw_strike_spray(Frame& frame, Vec2 viewport, const Lie& lie, Vec3 thrown, double seconds);

}  // namespace lipout
