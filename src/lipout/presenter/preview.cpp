#include <lipout/presenter/preview.hpp>

#include <lipout/physics/simulate.hpp>
#include <lipout/presenter/playback.hpp>
#include <lipout/scene/markings.hpp>
#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace lipout {
namespace {

constexpr Color aim_edge = rgb(0x0e1a1c, 0.55);  ///< So that yellow shows on sand or yellow carpet.

Vec3 on_ground(const World& world, Vec3 point) {
    const std::optional<GroundPoint> ground = world.ground_near(point);
    return ground ? ground->position : point;
}

std::vector<Vec3> straight_putt(const World& world, Vec3 ball, double heading, double metres) {
    constexpr int steps = 48;
    constexpr double steepest_floor = 0.5;  // Upward part of the normal.
    const double step = metres / steps;
    Vec3 way = heading_vector(heading);
    std::vector<Vec3> line{ball};
    int rebounds = 0;
    for (int index = 0; index < steps; ++index) {
        const Vec3 from = line.back();
        const std::optional<GroundPoint> wall =
            world.raycast(from, from + way * (step + ball_radius));
        if (!wall || wall->normal.y > steepest_floor) {
            line.push_back(on_ground(world, from + way * step) + up * ball_radius);
            continue;
        }
        line.push_back(wall->position - way * ball_radius);
        if (++rebounds == 2) {
            break;
        }
        way = reflect(way, normalize(at_height(plan(wall->normal), 0.0)));
    }
    return line;
}

/// On the ground from the landing to the finish, or to as far along the `heading`.
std::vector<Vec3> run_of(const World& world, const Shot& shot, double heading, bool shows_break) {
    constexpr int steps = 24;
    const Outcome& outcome = shot.outcome;
    const Vec3 way = heading_vector(heading);
    std::vector<Vec3> run;
    for (int step = 0; step <= steps && outcome.ending != Ending::out; ++step) {
        const double time = glm::mix(outcome.landing_time, outcome.finish_time, 1.0 * step / steps);
        const Vec3 gone = ball_at(shot, time).position - outcome.landing;
        run.push_back(on_ground(
            world, outcome.landing + (shows_break ? gone : dot(gone, way) * way + gone.y * up)));
    }
    return run;
}

/// Dots hide neither the flag behind them nor the ball, which the first one leaves clear.
void draw_dots(Canvas& canvas, std::span<const Vec2> line, double scale) {
    constexpr int most_dots = 400;
    const double spacing = std::max(10.0 * scale, 1.0);
    double next = 3.0 * spacing;
    int dots = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const double leg = distance(line[index - 1], line[index]);
        for (; next < leg && dots < most_dots; next += spacing, ++dots) {
            const Vec2 dot = mix(line[index - 1], line[index], next / leg);
            canvas.fill_disc(dot, 2.6 * scale, aim_edge);
            canvas.fill_disc(dot, 1.5 * scale, theme::accent);
        }
        next -= leg;
    }
}

}  // namespace

Preview preview_of(const World& world, const Air& air, const Bag& bag, const Swing& swing,
                   const Lie& lie, bool shows_break) {
    Preview preview;
    const bool putting = swing.kind == SwingKind::putt;
    if (putting && !shows_break) {
        const double metres = bag.reach(swing, lie.surface).total;
        preview.line = straight_putt(world, lie.position, swing.heading, metres);
    } else {
        const Shot shot = simulate(world, air, strike(lie.position, bag.launch(swing, lie)));
        preview.line =
            trace_of(shot, putting ? shot.outcome.finish_time : shot.outcome.landing_time);
        if (swing.kind == SwingKind::chip || swing.kind == SwingKind::pitch) {
            preview.run = run_of(world, shot, swing.heading, shows_break);
        }
    }
    preview.end = preview.line.back();

    const double radius = std::max(0.025 * distance(lie.position, preview.end), 0.05);
    for (const Vec3 level : level_ring(preview.end, radius, 36)) {
        const Vec3 point = on_ground(world, level);
        // Beside a wall or a cliff, the ring stays level with its middle.
        preview.ring.push_back(std::abs(point.y - level.y) < radius ? point : level);
    }
    return preview;
}

void draw_world_line(Canvas& canvas, const Camera& camera, Vec2 viewport,
                     std::span<const Vec3> points, double width, Color color) {
    for (std::vector<Vec2>& stretch : project_polyline(camera, viewport, points)) {
        canvas.stroke({.points = std::move(stretch), .width = width * ui_scale(viewport)}, color);
    }
}

void draw_preview(Canvas& canvas, const Camera& camera, Vec2 viewport, const Preview& preview) {
    for (const std::vector<Vec2>& stretch : project_polyline(camera, viewport, preview.line)) {
        draw_dots(canvas, stretch, ui_scale(viewport));
    }
    if (!preview.run.empty()) {
        draw_world_line(canvas, camera, viewport, preview.run, 3.6, aim_edge);
        draw_world_line(canvas, camera, viewport, preview.run, 1.8, theme::text);
        if (const std::optional<Vec2> rest = project(camera, viewport, preview.run.back())) {
            canvas.fill_disc(*rest, 4.2 * ui_scale(viewport), aim_edge);
            canvas.fill_disc(*rest, 3.0 * ui_scale(viewport), theme::text);
        }
    }
    draw_world_line(canvas, camera, viewport, preview.ring, 4.4, aim_edge);
    draw_world_line(canvas, camera, viewport, preview.ring, 2.4, theme::accent);
}

}  // namespace lipout
