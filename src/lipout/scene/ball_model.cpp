#include <lipout/scene/ball_model.hpp>

#include <lipout/mesh/primitives.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/scene/drape.hpp>
#include <lipout/scene/modelling.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

constexpr double least_ball_pixels = 5.5;  // Across, in a picture 720 pixels tall.

/// A soft spot that keeps near the point under the ball, where it tells the ball's height. A
/// shadow map is far too coarse for it.
void add_ball_shadow(Frame& frame, const Viewpoint& viewpoint, const World& world, Vec3 position) {
    const auto below = world.ground_below(position);
    if (!below) {
        return;
    }
    const double height = position.y - below->position.y;
    const Vec3 sun = frame.sun.direction;
    const Vec3 aside = -sun * std::min(0.7 * height / std::max(sun.y, 0.5), 0.25);
    const Vec3 centre =
        below->position + aside - up * dot(aside, below->normal) / std::max(below->normal.y, 0.3);
    const double least = 0.6 * least_ball_pixels * viewpoint.line_scale();
    const double radius =
        std::max(1.3 * ball_radius + 0.012 * height, least * viewpoint.pixel_at(centre));

    // On pale ground it is all that sets a white ball off.
    const bool is_pale = below->surface == SurfaceId::sand || below->surface == SurfaceId::path;
    const Color dark = rgb(0x081410, 0.46 + (is_pale ? 0.4 : 0.14) / (1.0 + height));
    const Vec2 core{0.75 * radius, 0.001 + 0.02 * radius};
    const Mesh spot = add(circular_strip({0.0, core.y}, dark, core, dark, 16),
                          circular_strip(core, dark, {1.3 * radius, core.y}, faded(dark, 0.0), 16));
    frame.instances.push_back(draped(spot, world, centre));
}

}  // namespace

bool is_in_a_cup(const World& world, Vec3 position) {
    return std::ranges::any_of(world.cups(), [&](const Cup& cup) {
        return distance(plan(cup.centre), plan(position)) < cup_radius &&
               std::abs(position.y - cup.centre.y) < 2.0 * cup_depth;
    });
}

void add_ball(Frame& frame, const Viewpoint& viewpoint, const World& world, const SceneBall& ball) {
    static const MeshPointer sphere = share(uv_sphere(1.0, 32, 16));
    double radius = ball_radius;
    if (!is_in_a_cup(world, ball.position)) {
        const double least = 0.5 * least_ball_pixels * viewpoint.line_scale();
        radius = std::max(radius, least * viewpoint.pixel_at(ball.position));
        add_ball_shadow(frame, viewpoint, world, ball.position);
    }
    // It grows upwards, so that it still rests on the ground.
    const Vec3 centre = ball.position + (radius - ball_radius) * up;
    frame.instances.push_back(
        {.mesh = sphere,
         .world_from_model = placement(centre, 0.0, Vec3{radius}) * mat4_cast(ball.orientation),
         .material = {.finish = Finish::ball, .tint = ball.color}});
}

}  // namespace lipout
