#include <lipout/screens/editor/plan_view.hpp>

#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace lipout {
namespace {

/// A ray that does not go down to the level meets it a long way off.
Vec3 ray_at_level(const CameraRay& ray, double height) {
    const double travel = std::abs(ray.origin.y - height) / std::max(-ray.direction.y, 0.02);
    return at_height(plan(ray.origin + travel * ray.direction), height);
}

}  // namespace

PlanCursor PlanView::cursor_at(Vec2 pixel) const {
    const CameraRay ray = ray_through(camera, viewport, pixel);
    const double far = distance(ray.origin, course.bounds.centre()) + length(course.bounds.size());
    PlanCursor cursor{.pixel = pixel};
    if (const auto hit = course.world.raycast(ray.origin, ray.origin + far * ray.direction)) {
        const auto floor = floor_of(course, {plan(hit->position), hit->position.y});
        const bool is_above = floor && hit->position.y > floor->position.y + 0.005;
        cursor.floor = is_above ? ray_at_level(ray, floor->position.y) : hit->position;
        cursor.touched = plan(hit->position);
    } else {
        const Vec3 margin{course.course.terrain ? 0.0 : 0.2 * length(course.bounds.size())};
        cursor.floor = clamp(ray_at_level(ray, camera.target.y), course.bounds.low - margin,
                             course.bounds.high + margin);
        cursor.touched = plan(cursor.floor);
    }
    cursor.reach = 9.0 * ui_scale(viewport) * distance(camera.eye, cursor.floor) /
                   focal_length(camera, viewport);
    return cursor;
}

Vec3 PlanView::on_floor(Vec2 point) const {
    const std::optional<GroundPoint> floor = floor_of(course, {point});
    return floor ? floor->position : at_height(point, camera.target.y);
}

std::optional<Vec2> PlanView::pixel_of(Vec2 point) const {
    return project(camera, viewport, on_floor(point));
}

void PlanView::draw_line(Canvas& canvas, const ItemLine& line, double width, Color color) const {
    if (line.points.size() < 2) {
        return;
    }
    const double spacing = std::max(polyline_length(line.points, line.closed) / 200.0,
                                    distance(camera.eye, camera.target) / 40.0);
    std::vector<Vec3> draped{on_floor(line.points.front())};
    for (std::size_t i = 1; i < line.points.size() + (line.closed ? 1 : 0); ++i) {
        const Vec2 from = line.points[i - 1];
        const Vec2 to = line.points[i % line.points.size()];
        const int steps = 1 + static_cast<int>(distance(from, to) / spacing);
        for (int step = 1; step <= steps; ++step) {
            draped.push_back(on_floor(mix(from, to, static_cast<double>(step) / steps)));
        }
    }
    const double scale = ui_scale(viewport);
    for (const std::vector<Vec2>& stretch : project_polyline(camera, viewport, draped)) {
        canvas.stroke({stretch, (width + 1.6) * scale, false, 2.0},
                      {theme::panel.red, theme::panel.green, theme::panel.blue});
        canvas.stroke({stretch, width * scale, false, 2.0}, color);
    }
}

void PlanView::draw_outline(Canvas& canvas, const CourseItem& item, Color color) const {
    const double scale = ui_scale(viewport);
    for (const ItemLine& line : outlines_of(item)) {
        draw_line(canvas, line, 2.0, color);
        if (const auto pixel = line.points.size() == 1 ? pixel_of(line.points[0]) : std::nullopt) {
            canvas.stroke({regular_polygon(*pixel, 12.0 * scale, 24), 2.5 * scale, true}, color);
        }
    }
}

void PlanView::draw_dot(Canvas& canvas, Vec2 point, double radius, Color color) const {
    const std::optional<Vec2> pixel = pixel_of(point);
    if (pixel && Box2{{0.0, 0.0}, viewport}.contains(*pixel)) {
        canvas.fill_disc(*pixel, (radius + 1.3) * ui_scale(viewport), theme::panel);
        canvas.fill_disc(*pixel, radius * ui_scale(viewport), color);
    }
}

}  // namespace lipout
