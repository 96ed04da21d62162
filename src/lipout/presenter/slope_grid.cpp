#include <lipout/presenter/slope_grid.hpp>

#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {

SlopeGrid::SlopeGrid(const World& world, Vec3 ball, Vec3 cup) {
    constexpr int half_width = 3;
    const double metres = length(plan(cup - ball));
    const int cells = std::clamp(static_cast<int>(std::lround(metres / 0.6)), 2, 12);
    const Vec3 ahead = (cup - ball) / static_cast<double>(cells);
    const Vec3 across = cross(ahead, up);
    knots_ = {2 * half_width + 1, cells + 3};
    for (int row = 0; row < knots_.rows(); ++row) {
        for (int column = 0; column < knots_.columns(); ++column) {
            const std::optional<GroundPoint> ground =
                world.ground_near(ball + ahead * static_cast<double>(row) +
                                  across * static_cast<double>(column - half_width));
            if (ground &&
                (ground->surface == SurfaceId::green || ground->surface == SurfaceId::fringe)) {
                knots_(column, row) = ground->position;
            }
        }
    }
}

void SlopeGrid::draw(Canvas& canvas, const Camera& camera, Vec2 viewport, double clock) const {
    constexpr double threads_a_second_at_full_slope = 18.0;  // One in 2.8 s at 2%.
    const double scale = ui_scale(viewport);
    const auto thread = [&](const std::optional<Vec3>& one, const std::optional<Vec3>& other) {
        if (!one || !other || plan(*one) == plan(*other)) {
            return;
        }
        const Vec3 high = one->y > other->y ? *one : *other;
        const Vec3 low = one->y > other->y ? *other : *one;
        const double slope = (high.y - low.y) / length(plan(high - low));
        const double share = glm::fract(0.5 + clock * slope * threads_a_second_at_full_slope);
        const auto from = project(camera, viewport, high);
        const auto to = project(camera, viewport, low);
        const auto bead = project(camera, viewport, mix(high, low, share));
        if (from && to && bead) {
            canvas.stroke({.points = {*from, *to}, .width = 1.0 * scale}, faded(theme::text, 0.22));
            canvas.fill_disc(*bead, std::min(1.0 + 40.0 * slope, 2.6) * scale,
                             faded(theme::text, std::min(0.85, 120.0 * slope)));
        }
    };
    for (int row = 0; row < knots_.rows(); ++row) {
        for (int column = 0; column < knots_.columns(); ++column) {
            thread(knots_(column, row), knots_.clamped(column + 1, row));
            thread(knots_(column, row), knots_.clamped(column, row + 1));
        }
    }
}

}  // namespace lipout
