#include <lipout/physics/ball.hpp>

#include <cmath>

namespace lipout {

Ball strike(Vec3 position, const Launch& launch) {
    const Vec3 ahead = heading_vector(launch.heading);
    const Vec3 right = cross(ahead, up);
    const Vec3 direction = ahead * std::cos(launch.elevation) + up * std::sin(launch.elevation);
    // Backspin is about `right`. Tilting that axis about the line of flight tips the lift sideways.
    const Vec3 axis =
        right * std::cos(launch.spin_tilt) + cross(direction, right) * std::sin(launch.spin_tilt);
    return {.position = position,
            .velocity = direction * launch.speed,
            .spin = axis * launch.spin_rate};
}

double energy_of(const Ball& ball) {
    const double turning = ball_inertia * ball_radius * ball_radius * dot(ball.spin, ball.spin);
    return ball_mass *
           (0.5 * (dot(ball.velocity, ball.velocity) + turning) + gravity * ball.position.y);
}

}  // namespace lipout
