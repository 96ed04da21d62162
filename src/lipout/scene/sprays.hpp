#pragma once

#include <lipout/physics/shot.hpp>
#include <lipout/view/frame.hpp>

namespace lipout {

/// Draws into the overlay what a shot has lately thrown up at `clock`, on the shot's own time: a
/// splash from water, sand from a bunker, leaves from a tree.
void draw_sprays(Frame& frame, Vec2 viewport, const Shot& shot, double clock);

}  // namespace lipout
