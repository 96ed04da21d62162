#include <lipout/physics/bounce.hpp>

#include <lipout/core/error.hpp>

#include <algorithm>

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
/// ball", 2002). With a softness of 1 it leans back by his 15.4° at 18.6 m/s and 44.4°. Unlike his,
/// the lean fades as the path flattens, since a ball that only grazes the turf digs nothing.
Vec3 crater_normal(const Ball& ball, Vec3 normal, const Surface& surface) {
    constexpr double lean_per_speed = 0.0296;  // s/m
    const double approach = -dot(ball.velocity, normal);
    const Vec3 along = ball.velocity + approach * normal;
    const Vec3 digging = along + cross(normal, ball.spin) * (ball_radius * surface.spin_digging);
    const double steepness = approach / length(ball.velocity);
    return normalize(normal - digging * (surface.softness * lean_per_speed * steepness));
}

/// Turf gives back less of a hard impact, and grips it less.
Ball crater_bounce(const Ball& ball, Vec3 wall, const Surface& surface) {
    constexpr double halving_speed = 10.0;  // m/s
    const double approach = -dot(ball.velocity, wall);
    if (approach <= 0.0) {
        return ball;  // Topspin has dug the ground away from under it.
    }
    return rigid_bounce(ball, wall, surface.restitution / (1.0 + approach / halving_speed),
                        surface.friction / (1.0 + surface.tearing * approach));
}

Ball turf_bounce(Ball ball, Vec3 normal, const Surface& surface) {
    const double approach = -dot(ball.velocity, normal);
    const double sweep = approach * length(cross(ball.velocity, normal));
    ball = crater_bounce(ball, crater_normal(ball, normal, surface), surface);

    // The ball also shoves turf ahead of it: more the deeper it goes and the faster it slides.
    const double kept = 1.0 / (1.0 + surface.ploughing * sweep);
    const double rebound = dot(ball.velocity, normal);
    const Vec3 along = ball.velocity - normal * rebound;

    // Without a cap, the crater's wall would throw a fast, low ball higher at each bounce.
    constexpr double most_rebound = 0.8;
    ball.velocity = along * kept + normal * std::clamp(rebound, 0.0, most_rebound * approach);
    ball.spin *= 1.0 - surface.spin_braking * (1.0 - kept);
    return ball;
}

/// How far an impact gets through the blades to the turf: 1% at 1°, and 98% at 4°.
/// Chosen by feel.
double cutting_share(Vec3 velocity, Vec3 normal) {
    constexpr double halfway_sine = 0.036;
    const double approach = dot(velocity, normal);
    const double ratio =
        approach * approach / (halfway_sine * halfway_sine * dot(velocity, velocity));
    const double odds = ratio * ratio * ratio;
    return odds / (1.0 + odds);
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
    // Blades alone stop the ball's descent, and neither throw it back nor grip it.
    const Ball grazed = rigid_bounce(ball, normal, 0.0, 0.0);
    const Ball dug = turf_bounce(ball, normal, surface);
    const double share = cutting_share(ball.velocity, normal);
    ball.velocity = mix(grazed.velocity, dug.velocity, share);
    ball.spin = mix(grazed.spin, dug.spin, share);
    return ball;
}

}  // namespace lipout
