#include <lipout/screens/range/range_drill.hpp>

#include <lipout/presenter/preview.hpp>
#include <lipout/scene/markings.hpp>
#include <lipout/text/numbers.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

std::string RangeDrill::count(const ShotRow& row, Units units) {
    const DrillBall ball = next_ball();
    const Vec2 finish{
        row.total_side,
        std::sqrt(std::max(row.total * row.total - row.total_side * row.total_side, 0.0))};
    const double gain = gains_.emplace_back(is_test() ? skills_gain(ball, finish) : 0.0);
    if (!is_test()) {
        return "Carried " + distance_figure(row.carry, units).text();
    }
    const std::string result =
        ball.metres ? distance_figure(distance(finish, Vec2{0.0, *ball.metres}), units).text() +
                          " from the pin"
                    : fmt::format("{}, {} the fairway", distance_figure(row.total, units).text(),
                                  std::abs(finish.x) <= skills_fairway_half_width ? "on" : "off");
    return fmt::format("{}: {:+.2f}", result, rounded(gain, 2));
}

void RangeDrill::take_back() {
    gains_.resize(gains_.empty() ? 0 : gains_.size() - 1);
}

Legend RangeDrill::headline() const {
    const std::string count =
        fmt::format("Ball {} of {}", std::min(gains_.size() + 1, balls_.size()), balls_.size());
    if (is_test()) {
        return {"Skills test", fmt::format("{} · {:+.1f} strokes", count, rounded(gained(), 1))};
    }
    const int swing = next_ball().wedge_swing.value_or(0);
    return {std::string(wedge_swing_names[swing]) + (swing == 1 ? "" : " swing"),
            "Wedge drill · " + count};
}

void RangeDrill::draw_target(Canvas& canvas, const Camera& camera, Vec2 viewport, Vec3 tee) const {
    if (!is_test()) {
        return;
    }
    const Vec3 ahead = heading_vector(0.0);
    const std::optional<double> metres = next_ball().metres;
    if (!metres) {
        for (const double side : {-1.0, 1.0}) {
            const Vec3 edge = tee + side * skills_fairway_half_width * cross(ahead, up);
            draw_world_line(canvas, camera, viewport,
                            std::array{edge + 100.0 * ahead, edge + 330.0 * ahead}, 3.0,
                            theme::accent);
        }
        return;
    }
    const Vec3 pin = tee + *metres * ahead;
    draw_world_line(canvas, camera, viewport, level_ring(pin, skills_green_radius, 48), 3.0,
                    theme::accent);
    if (const std::optional<Vec2> foot = project(camera, viewport, pin)) {
        const double scale = ui_scale(viewport);
        const Vec2 top = *foot - Vec2{0.0, 38.0 * scale};
        canvas.stroke({.points = {*foot, top}, .width = 2.0 * scale}, theme::text);
        canvas.fill_convex(
            std::array{top, top + Vec2{20.0, 7.0} * scale, top + Vec2{0.0, 14.0} * scale},
            theme::accent);
    }
}

}  // namespace lipout
