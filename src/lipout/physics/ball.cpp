#include <lipout/physics/ball.hpp>

#include <lipout/core/portable_math.hpp>

#include <cmath>

namespace lipout {

Ball strike(Vec3 position, const Launch& launch, double time) {
    const Vec3 ahead = heading_vector(launch.heading);
    const Vec3 right = cross(ahead, up);
    const Vec3 direction =
        ahead * portable::cos(launch.elevation) + up * portable::sin(launch.elevation);
    // Backspin is about `right`. Tilting that axis about the line of flight tips the lift sideways.
    const Vec3 axis = right * portable::cos(launch.spin_tilt) +
                      cross(direction, right) * portable::sin(launch.spin_tilt);
    return {.position = position,
            .velocity = direction * launch.speed,
            .spin = axis * launch.spin_rate,
            .time = time};
}

Launch launch_of(const Ball& ball) {
    const double level_speed = length(plan(ball.velocity));
    const double heading = level_speed > 0.0 ? heading_of(plan(ball.velocity)) : 0.0;
    const double speed = length(ball.velocity);
    const Vec3 right = cross(heading_vector(heading), up);
    const double back = dot(ball.spin, right);
    const double side = dot(ball.spin, speed > 0.0 ? cross(ball.velocity / speed, right) : -up);
    const double sense = back < 0.0 ? -1.0 : 1.0;  // Topspin is a negative rate.
    return {.speed = speed,
            .elevation = portable::atan2(ball.velocity.y, level_speed),
            .heading = heading,
            .spin_rate = sense * length(ball.spin),
            .spin_tilt = portable::atan2(sense * side, std::abs(back))};
}

double energy_of(const Ball& ball) {
    const double turning = ball_inertia * ball_radius * ball_radius * dot(ball.spin, ball.spin);
    return ball_mass *
           (0.5 * (dot(ball.velocity, ball.velocity) + turning) + gravity * ball.position.y);
}

}  // namespace lipout
