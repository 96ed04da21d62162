#pragma once

#include <lipout/play/club_data.hpp>
#include <lipout/view/canvas.hpp>

namespace lipout {

inline constexpr Vec2 delivery_size{330.0, 132.0};  ///< Layout units.

/// How the club met the ball: its face and its path from above, and its attack from the side. The
/// angles are drawn three times as large as they are.
void draw_delivery(Canvas& canvas, const Box2& box, const ClubData& club, double scale);

}  // namespace lipout
