#include <lipout/scene/markings.hpp>

#include <lipout/core/units.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/scene/ball_model.hpp>
#include <lipout/scene/pin.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace lipout {
namespace {

double beacon_opacity(const Viewpoint& viewpoint, Vec3 cup) {
    return glm::smoothstep(45.0, 75.0, distance(viewpoint.camera.eye, cup));
}

std::optional<Vec2> beacon_foot(const Viewpoint& viewpoint, Vec3 cup) {
    return project(viewpoint.camera, viewpoint.viewport, cup + 2.2 * flagstick_height * up);
}

}  // namespace

std::vector<Vec3> level_ring(Vec3 centre, double radius, int sides) {
    std::vector<Vec3> ring;
    for (int side = 0; side <= sides; ++side) {
        ring.push_back(centre + radius * heading_vector(2.0 * pi * side / sides));
    }
    return ring;
}

void draw_tracer(Canvas& canvas, const Viewpoint& viewpoint, std::span<const Vec3> points,
                 Color color) {
    if (points.size() < 2) {
        return;
    }
    const double scale = viewpoint.line_scale();
    const auto head = project(viewpoint.camera, viewpoint.viewport, points.back());
    const double gap = std::max(7.0 * scale, 1.6 * ball_radius / viewpoint.pixel_at(points.back()));
    for (const auto& stretch : project_polyline(viewpoint.camera, viewpoint.viewport, points)) {
        std::vector<Vec2> line = without_repeats(stretch, false, 3.0);
        if (head && distance(stretch.back(), *head) < 1.0) {
            while (!line.empty() && distance(line.back(), *head) <= gap) {
                line.pop_back();
            }
            if (!line.empty()) {
                line.push_back(*head + gap * normalize(line.back() - *head));
            }
        }
        canvas.stroke({.points = std::move(line), .width = 3.6 * scale, .mitre_limit = 1.5}, color);
    }
}

void draw_ring_if_hidden(Canvas& canvas, const Viewpoint& viewpoint, const World& world,
                         Vec3 ball) {
    const double pixel = viewpoint.pixel_at(ball);
    const auto centre = project(viewpoint.camera, viewpoint.viewport, ball);
    if (!centre || is_in_a_cup(world, ball) ||
        !world.raycast(viewpoint.camera.eye, ball + 2.0 * pixel * up)) {
        return;
    }
    const double scale = viewpoint.line_scale();
    const auto ring = regular_polygon(*centre, std::max(ball_radius / pixel, 4.5 * scale), 20);
    canvas.stroke({.points = ring, .width = 3.2 * scale, .closed = true}, rgb(0x000000, 0.3));
    canvas.stroke({.points = ring, .width = 1.6 * scale, .closed = true}, rgb(0xFFFFFF, 0.9));
}

std::optional<Box2> beacon_head(const Viewpoint& viewpoint, Vec3 cup) {
    const auto foot = beacon_foot(viewpoint, cup);
    if (beacon_opacity(viewpoint, cup) == 0.0 || !foot ||
        !Box2{{}, viewpoint.viewport}.contains(*foot)) {
        return std::nullopt;
    }
    constexpr double over_the_trees = 20.0;  // Metres.
    const double scale = viewpoint.line_scale();
    const double level = length(plan(normalize(cup - viewpoint.camera.eye)));
    const double rise =
        std::clamp(level * over_the_trees / viewpoint.pixel_at(cup), 22.0 * scale, 110.0 * scale);
    const Vec2 centre = *foot - Vec2{0.0, rise};
    return Box2{centre - 11.5 * scale, centre + 11.5 * scale};
}

void draw_beacon(Canvas& canvas, const Viewpoint& viewpoint, Vec3 cup) {
    const std::optional<Box2> box = beacon_head(viewpoint, cup);
    if (!box) {
        return;
    }
    const double opacity = beacon_opacity(viewpoint, cup);
    const double scale = viewpoint.line_scale();
    const Vec2 head = box->centre();
    const Color white = rgb(0xFFFFFF, opacity);
    canvas.stroke(
        {.points = {beacon_foot(viewpoint, cup).value_or(head), head}, .width = 1.5 * scale},
        faded(white, 0.6));
    canvas.fill_disc(head, box->size().x / 2.0, white);
    canvas.fill_disc(head, 9.8 * scale, faded(flag_color, opacity));
    const auto at = [&](double x, double y) { return head + scale * Vec2{x, y}; };
    canvas.stroke({.points = {at(-2.6, -5.5), at(-2.6, 6.0)}, .width = 1.5 * scale}, white);
    canvas.fill_convex(std::array{at(-2.0, -5.5), at(5.6, -2.2), at(-2.0, 1.1)}, white);
}

}  // namespace lipout
