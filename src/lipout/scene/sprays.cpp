#include <lipout/scene/sprays.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/scene/markings.hpp>
#include <lipout/scene/viewpoint.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace lipout {
namespace {

constexpr double spray_seconds = 1.2;
constexpr Color flying_sand = rgb(0xFBF0CE);

struct Spray {
    Vec3 source{};
    double time = 0.0;
    double speed = 0.0;  ///< Of the ball, metres per second.
    Color color;
    Vec3 drift{};  ///< Of all its drops, metres per second.
    int drops = 40;
};

std::optional<Color> color_thrown_by(const Impact& impact) {
    if (impact.solid == Solid::foliage) {
        return rgb(0x8CC255);
    }
    const bool sandy = impact.solid == Solid::ground && impact.surface == SurfaceId::sand;
    return sandy && impact.speed > 2.0 ? std::optional{flying_sand} : std::nullopt;
}

void draw_drops(Canvas& canvas, const Viewpoint& viewpoint, const Spray& spray, double clock) {
    const double age = clock - spray.time;
    if (age <= 0.0 || age >= spray_seconds) {
        return;
    }
    const double vigour = std::min(1.2 + 0.2 * spray.speed, 5.0);  // Metres per second.
    const Color color = faded(spray.color, 1.0 - glm::smoothstep(0.4, 1.0, age / spray_seconds));
    Rng rng{3};
    for (int drop = 0; drop < spray.drops; ++drop) {
        const Vec3 way = heading_vector(rng.uniform(0.0, 2.0 * pi));
        const Vec3 aside = rng.uniform(0.02, 0.28) * way;
        const double rise = rng.uniform(0.35, 1.0);
        const Vec3 velocity = vigour * (aside + rise * up) + rise * spray.drift;
        const double radius = vigour * rng.uniform(0.002, 0.006);
        const Vec3 point = spray.source + age * velocity - 4.9 * age * age * up;
        const auto pixel = project(viewpoint.camera, viewpoint.viewport, point);
        if (pixel && point.y > spray.source.y) {
            canvas.fill_disc(*pixel, std::clamp(radius / viewpoint.pixel_at(point), 1.0, 8.0),
                             color);
        }
    }
}

void draw_ripples(Canvas& canvas, const Viewpoint& viewpoint, const Spray& splash, double clock) {
    for (const double delay : {0.0, 0.3, 0.6}) {
        const double share = (clock - splash.time - delay) / spray_seconds;
        if (share <= 0.0 || share >= 1.0) {
            continue;
        }
        const double radius = std::min(0.15 + 0.05 * splash.speed, 1.4) * std::sqrt(share);
        const std::vector<Vec3> ring = level_ring(splash.source, radius, 32);
        for (auto& line : project_polyline(viewpoint.camera, viewpoint.viewport, ring)) {
            canvas.stroke({.points = std::move(line), .width = 1.6 * viewpoint.line_scale()},
                          faded(splash.color, 0.7 * (1.0 - share)));
        }
    }
}

}  // namespace

void draw_strike_spray(Frame& frame, Vec2 viewport, const Lie& lie, Vec3 thrown, double seconds) {
    const bool sandy = lie.surface == SurfaceId::sand;
    draw_drops(frame.overlay, {frame.camera, viewport, Quality::low},
               {lie.position, 0.0, sandy ? 14.0 : 6.0, sandy ? flying_sand : rgb(0x4F7F32),
                at_height(plan(thrown), 0.0), sandy ? 140 : 18},
               seconds);
}

void draw_sprays(Frame& frame, Vec2 viewport, const Shot& shot, double clock) {
    const Viewpoint viewpoint{frame.camera, viewport, Quality::low};
    for (const Impact& impact : shot.impacts) {
        if (const auto color = color_thrown_by(impact)) {
            draw_drops(frame.overlay, viewpoint,
                       {impact.position, impact.time, impact.speed, *color}, clock);
        }
    }
    if (shot.outcome.surface == SurfaceId::water) {
        // An impact has a state on each side of it, so this one is still in the air.
        const Ball& arriving =
            shot.path[shot.path.size() - std::min<std::size_t>(shot.path.size(), 3)];
        const Spray splash{shot.outcome.finish, shot.path.back().time, length(arriving.velocity),
                           rgb(0xF2FAFF)};
        draw_ripples(frame.overlay, viewpoint, splash, clock);
        draw_drops(frame.overlay, viewpoint, splash, clock);
    }
}

}  // namespace lipout
