#pragma once

#include <lipout/core/units.hpp>
#include <lipout/physics/simulate.hpp>

#include <algorithm>
#include <limits>

namespace lipout {

/// The centre of a ball at the origin of level ground.
inline constexpr Vec3 on_origin{0.0, ball_radius, 0.0};

inline constexpr Air vacuum{.density = 0.0};

inline Ball struck(double speed_mph, double launch_deg, double spin_rpm, double axis_deg = 0.0,
                   double direction_deg = 0.0) {
    return strike(on_origin, {.speed = speed_mph * unit::mph,
                              .elevation = launch_deg * unit::degree,
                              .heading = direction_deg * unit::degree,
                              .spin_rate = spin_rpm * unit::rpm,
                              .spin_tilt = axis_deg * unit::degree});
}

/// The most by which the energy ever exceeds an earlier value, in metres of height.
inline double greatest_energy_gain(const Shot& shot) {
    double least = std::numeric_limits<double>::infinity();
    double gain = 0.0;
    for (const Ball& ball : shot.path) {
        least = std::min(least, energy_of(ball));
        gain = std::max(gain, energy_of(ball) - least);
    }
    return gain / (ball_mass * gravity);
}

/// Whether the ball flies at any time; its first state does not count.
inline bool leaves_ground(const Shot& shot) {
    return std::any_of(shot.path.begin() + 1, shot.path.end(),
                       [](const Ball& ball) { return ball.phase == Phase::flying; });
}

}  // namespace lipout
