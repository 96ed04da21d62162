#pragma once

#include <lipout/core/surface_id.hpp>

#include <array>

namespace lipout {

/// How the grass plays today.
struct Turf {
    double stimp = 10.0;    ///< The greens' Stimpmeter reading, feet.
    double firmness = 1.0;  ///< 0.5 is sodden, 1 ordinary, 1.5 baked.

    bool operator==(const Turf&) const = default;
};

/// How a material treats the ball.
struct Surface {
    double restitution = 0.5;   ///< Share of the normal speed kept in a gentle impact, 0 to 1.
    double softness = 0.0;      ///< How readily it craters: 0 is rigid and 1 is Penner's turf.
    double ploughing = 0.0;     ///< How much a deep, fast impact is slowed by the turf, s²/m².
    double friction = 0.4;      ///< Coulomb coefficient, no unit.
    double rolling = 0.4;       ///< Metres per second squared that a slow ball loses on the level.
    double rolling_drag = 0.1;  ///< What each metre per second of speed adds to `rolling`, 1/s.
};

/// `surface` with the rolling resistance that gives a Stimpmeter reading of `feet`, and that grows
/// by the share `growth` for each metre per second of speed.
[[nodiscard]] Surface with_stimp(Surface surface, double feet, double growth);

/// The material of each `SurfaceId`, in order.
[[nodiscard]] std::array<Surface, surface_count> surface_table(const Turf& turf);

}  // namespace lipout
