#pragma once

#include <lipout/core/color.hpp>
#include <lipout/core/vec.hpp>

#include <algorithm>

namespace lipout {

namespace theme {
/// Dark enough that `text` and `muted` keep a contrast of 4.5:1 over white.
inline constexpr Color strip = rgb(0x0e1a1c, 0.80);
inline constexpr Color panel = rgb(0x101d20, 0.96);
inline constexpr Color raised = rgb(0xffffff, 0.10);
inline constexpr Color well = rgb(0x050b0c);
inline constexpr Color shade = rgb(0x050b0c, 0.45);
inline constexpr Color text = rgb(0xffffff);
inline constexpr Color muted = rgb(0xc3d2cd);
inline constexpr Color accent = rgb(0xffd24a);
inline constexpr Color on_accent = rgb(0x1b1a10);
inline constexpr Color problem = rgb(0xff9d8a);
inline constexpr Color good = rgb(0x8fe3a4);
inline constexpr Color tracer = rgb(0xff4f7b);
}  // namespace theme

/// Pixels to one unit of layout. Screens are laid out for at least 960 by 540 units; a window
/// of 720 rows has 1 pixel to the unit, and smaller ones shrink less than in proportion.
[[nodiscard]] inline double ui_scale(Vec2 viewport) {
    return std::min({std::max(viewport.y / 720.0, 1.0), viewport.y / 540.0, viewport.x / 960.0});
}

[[nodiscard]] inline Box2 box_at(Vec2 corner, Vec2 size) {
    return {corner, corner + size};
}

[[nodiscard]] inline Box2 box_around(Vec2 centre, Vec2 size) {
    return {centre - size / 2.0, centre + size / 2.0};
}

}  // namespace lipout
