#pragma once

#include <lipout/core/vec.hpp>

#include <cstdint>

namespace lipout {

inline constexpr double ball_radius = 0.04267 / 2.0;  ///< Metres.
inline constexpr double ball_mass = 0.04593;          ///< Kilograms.
inline constexpr double ball_inertia = 0.4;           ///< I / (m r²).
inline constexpr double gravity = 9.80665;            ///< Metres per second squared.

enum class Phase : std::uint8_t { flying, sliding, rolling, resting };

struct Ball {
    Vec3 position{};    ///< Of the centre, metres.
    Vec3 velocity{};    ///< Metres per second.
    Vec3 spin{};        ///< Radians per second, by the right-hand rule.
    double time = 0.0;  ///< Seconds on the world's clock.
    Phase phase = Phase::flying;

    bool operator==(const Ball&) const = default;
};

/// How the ball leaves the club, from a swing or a launch monitor.
struct Launch {
    double speed = 0.0;      ///< Metres per second.
    double elevation = 0.0;  ///< Radians above the level.
    double heading = 0.0;    ///< Radians right of -Z.
    double spin_rate = 0.0;  ///< Radians per second; positive is backspin.
    double spin_tilt = 0.0;  ///< Radians; positive curves the flight to the right.

    bool operator==(const Launch&) const = default;
};

/// The ball whose centre is at `position`, just after it is hit at `time`.
[[nodiscard]] Ball strike(Vec3 position, const Launch& launch, double time = 0.0);

/// The launch that describes a moving ball. Spin about the line of flight counts in the rate only.
[[nodiscard]] Launch launch_of(const Ball& ball);

/// Joules of motion, spin and height above y = 0.
[[nodiscard]] double energy_of(const Ball& ball);

}  // namespace lipout
