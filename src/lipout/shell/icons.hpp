#pragma once

#include <lipout/view/canvas.hpp>

#include <cstdint>

namespace lipout {

enum class Icon : std::uint8_t {
    arrow,
    pencil,
    ball,
    cross,
    picture,
    wall,
    area,
    path,
    hill,
    tee,
    flag,
    tree,
    ramp,
    windmill,
    cube,
    ruler,
};

/// A line drawing about `size` pixels wide.
void draw_icon(Canvas& canvas, Icon icon, Vec2 centre, double size, Color color);

}  // namespace lipout
