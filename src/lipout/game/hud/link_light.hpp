#pragma once

#include <lipout/game/context.hpp>
#include <lipout/view/canvas.hpp>

namespace lipout {

/// The state of the launch monitor's link, as a light and a word, under the top right `corner`.
/// Nothing is drawn while the link is off.
void draw_link_light(Canvas& canvas, Vec2 corner, const LinkStatus& link, double scale);

}  // namespace lipout
