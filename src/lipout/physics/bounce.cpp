#include <lipout/physics/bounce.hpp>

#include <lipout/core/error.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

Ball rigid_bounce(Ball ball, Vec3 normal, double restitution, double friction) {
    const double approach = -dot(ball.velocity, normal);
    const Vec3 arm = -ball_radius * normal;
    const Vec3 slip = ball.velocity + approach * normal + cross(ball.spin, arm);

    // Halfway to the mirror image is a dead stop against the plane.
    const Vec3 mirrored = reflect_by_quaternion(ball.velocity, normal);
    ball.velocity += (mirrored - ball.velocity) * ((1.0 + restitution) / 2.0);

    // Friction can cancel the slip but not reverse it, and the normal impulse caps it.
    const double grip = friction * (1.0 + restitution) * approach;
    Vec3 kick = slip * (-ball_inertia / (1.0 + ball_inertia));
    if (dot(kick, kick) > grip * grip) {
        kick *= grip / length(kick);
    }
    ball.velocity += kick;
    ball.spin += cross(arm, kick) / (ball_inertia * ball_radius * ball_radius);
    return ball;
}

/// The normal of the front wall of the crater that the ball digs (Penner, "The run of a golf
/// ball", 2002). It leans back by his 15.4° at 18.6 m/s and 44.4°. Unlike his, the lean fades as
/// the path flattens, since a ball that only grazes the turf digs nothing.
Vec3 crater_normal(Vec3 velocity, Vec3 normal, double softness) {
    constexpr double lean_per_speed = 0.0296;  // s/m
    const double approach = -dot(velocity, normal);
    const Vec3 along = velocity + approach * normal;
    return normalize(normal - along * (softness * lean_per_speed * approach / length(velocity)));
}

/// Penner's restitution of turf, as a share of its value in a gentle impact.
double restitution_share(double approach) {
    const double speed = std::min(approach, 20.0);
    return (0.510 - 0.0375 * speed + 0.000903 * speed * speed) / 0.510;
}

}  // namespace

Vec3 reflect_by_quaternion(Vec3 velocity, Vec3 normal) {
    // Half a turn of -v about the normal mirrors v in the plane.
    const Quat half_turn{0.0, normal};
    return half_turn * -velocity;
}

Ball bounce(Ball ball, Vec3 normal, const Surface& surface) {
    LIPOUT_ASSERT(is_unit(normal));
    if (dot(ball.velocity, normal) >= 0.0) {
        return ball;
    }
    if (surface.softness == 0.0) {
        return rigid_bounce(ball, normal, surface.restitution, surface.friction);
    }
    const double sweep = -dot(ball.velocity, normal) * length(cross(ball.velocity, normal));
    const Vec3 wall = crater_normal(ball.velocity, normal, surface.softness);
    const double restitution = surface.restitution * restitution_share(-dot(ball.velocity, wall));
    ball = rigid_bounce(ball, wall, restitution, surface.friction);

    // The ball also shoves turf ahead of it: more the deeper it goes and the faster it slides.
    const double rebound = dot(ball.velocity, normal);
    const Vec3 along = ball.velocity - normal * rebound;
    ball.velocity = along / (1.0 + surface.ploughing * sweep) + normal * std::max(rebound, 0.0);
    return ball;
}

}  // namespace lipout
