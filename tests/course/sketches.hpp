#pragma once

#include <lipout/course/course.hpp>
#include <lipout/shapes/polygon.hpp>

namespace lipout {

inline Area round_area(Vec2 centre, double radius) {
    return {regular_polygon(centre, radius, 24)};
}

inline Area square_area(Vec2 low, double size) {
    return {{low, low + Vec2{size, 0.0}, low + size, low + Vec2{0.0, size}}, {}, false};
}

/// Nine tiles of hillside that falls by about a tenth.
inline Course hillside(std::vector<Region> regions) {
    return {.ground = {.extent = {{-70.0, -50.0}, {60.0, 75.0}},
                       .undulation = {0.8, 50.0},
                       .landforms = {{.spine = {{-110.0, 0.0}}, .radius = 220.0, .height = 16.0}}},
            .regions = std::move(regions)};
}

/// Level carpet at a height of 0, twenty metres across.
inline Course carpet_yard() {
    return {.kind = CourseKind::minigolf,
            .ground = {.extent = {{-10.0, -10.0}, {10.0, 10.0}}, .surface = SurfaceId::carpet}};
}

/// A red square of 40 pixels with a clear one of 20 in its middle.
inline Image picture_frame() {
    Image image(40, 40);
    for (int row = 0; row < 40; ++row) {
        for (int column = 0; column < 40; ++column) {
            const bool clear = std::min(row, column) >= 10 && std::max(row, column) < 30;
            image(column, row) = rgb(0xFF0000, clear ? 0.0 : 1.0);
        }
    }
    return image;
}

}  // namespace lipout
