#include <lipout/shell/icons.hpp>

#include <vector>

namespace lipout {
namespace {

/// Icons are drawn from -10 to 10 on each axis, with y down.
constexpr double icon_span = 20.0;
constexpr double icon_pen = 1.7;

Rod icon_line(std::vector<Vec2> points) {
    return {std::move(points), icon_pen, false, 2.0};
}

Rod icon_ring(std::vector<Vec2> points) {
    return {std::move(points), icon_pen, true, 2.0};
}

Rod icon_circle(Vec2 centre, double radius) {
    return icon_ring(regular_polygon(centre, radius, radius < 3.0 ? 8 : 20));
}

/// In the order of `Icon`.
std::vector<std::vector<Rod>> icon_strokes() {
    return {
        {icon_ring({{-6, -9}, {7, 2}, {1, 3}, {4, 8}, {1, 9}, {-2, 4}, {-6, 7}})},
        {icon_ring({{-8, 8}, {-7, 3}, {4, -8}, {8, -4}, {-3, 7}}), icon_line({{1, -5}, {5, -1}})},
        {icon_circle({}, 8.5), icon_line({{3, 0}, {4.7, 0}}), icon_line({{-1, 4}, {0.7, 4}}),
         icon_line({{2.4, 3}, {4.1, 3}})},
        {icon_line({{-7, -7}, {7, 7}}), icon_line({{-7, 7}, {7, -7}})},
        {icon_ring({{-9, -7}, {9, -7}, {9, 8}, {-9, 8}}), icon_circle({4, -2.5}, 1.0),
         icon_line({{-9, 5}, {-3, -1}, {2, 5}, {4, 3}, {9, 8}})},
        {icon_ring({{-9, -6}, {9, -6}, {9, 7}, {-9, 7}}), icon_line({{-9, 0.5}, {9, 0.5}}),
         icon_line({{0, -6}, {0, 0.5}}), icon_line({{-4, 0.5}, {-4, 7}}),
         icon_line({{4, 0.5}, {4, 7}})},
        {smoothed(icon_ring({{-9, 0}, {-5, -7}, {1, -4}, {8, -5}, {8, 4}, {-2, 8}}))},
        {smoothed(icon_line({{-9, 9}, {-6, 3}, {-3, -2}, {-3, -6}, {1, -9}})),
         smoothed(icon_line({{3, 9}, {4, 3}, {3, -2}, {2, -5}, {6, -9}}))},
        {smoothed(icon_line({{-10, 7}, {-7, 3}, {-3, -6}, {2, 1}, {6, -1}, {10, 7}})),
         icon_line({{-10, 7}, {10, 7}})},
        {icon_circle({0, -5}, 4.0), icon_line({{-4, 1}, {0, 3}, {4, 1}}),
         icon_line({{0, 3}, {0, 10}})},
        {icon_line({{-3, 7}, {-3, -9}, {7, -5}, {-3, -1}}),
         smoothed(icon_line({{-6, 5}, {-9, 7}, {-3, 9}, {3, 7}, {0, 5}}))},
        {icon_ring({{0, -9}, {5, -2}, {3, -2}, {8, 5}, {-8, 5}, {-3, -2}, {-5, -2}}),
         icon_line({{0, 5}, {0, 10}})},
        {icon_ring({{-10, 7}, {9, -3}, {9, 7}}), icon_circle({-4, -3}, 2.5)},
        {icon_line({{-7, -9}, {7, 3}}), icon_line({{7, -9}, {-7, 3}}),
         icon_ring({{0, -3}, {4, 9}, {-4, 9}})},
        {icon_ring(regular_polygon({}, 9.0, 6)), icon_line({{-7.8, -4.5}, {0, 0}, {7.8, -4.5}}),
         icon_line({{0, 0}, {0, 9}})},
        {icon_ring({{-10, 4}, {4, -10}, {10, -4}, {-4, 10}}), icon_line({{-6.5, 0.5}, {-4, 3}}),
         icon_line({{-3, -3}, {0, 0}}), icon_line({{0.5, -6.5}, {3, -4}})},
    };
}

}  // namespace

void draw_icon(Canvas& canvas, Icon icon, Vec2 centre, double size, Color color) {
    static const std::vector<std::vector<Rod>> strokes = icon_strokes();
    for (Rod rod : strokes[static_cast<std::size_t>(icon)]) {
        for (Vec2& point : rod.points) {
            point = centre + point * (size / icon_span);
        }
        rod.width *= size / icon_span;
        canvas.stroke(rod, color);
    }
}

}  // namespace lipout
