#pragma once

#include <lipout/core/rng.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/play/round.hpp>
#include <lipout/play/swing.hpp>

#include <array>
#include <cstdint>

namespace lipout {

/// Standard deviations of a launch round the one that was meant.
struct Spread {
    double heading = 0.0;    ///< Radians.
    double speed = 0.0;      ///< Share of the speed.
    double elevation = 0.0;  ///< Radians.
    double spin_rate = 0.0;  ///< Share of the rate.
    double spin_tilt = 0.0;  ///< Radians.
    double mishits = 0.0;    ///< The share of strokes that are also fat or thin.

    bool operator==(const Spread&) const = default;
};

/// How a player's strokes vary from a clean lie. The default is a player who never errs.
struct Scatter {
    std::array<Spread, club_count> full{};  ///< By `Club`.
    Spread partial;                         ///< Pitches and chips.
    Spread putt;
    double timing = 0.0;  ///< Seconds early or late, which matters to moving obstacles.

    // Standard deviations, as a share of the allowance that is needed. The caddie reads truly.
    double wind_reading = 0.0;
    double green_reading = 0.0;

    bool operator==(const Scatter&) const = default;
};

[[nodiscard]] Scatter scatter_of(double handicap);
[[nodiscard]] Scatter scatter_of(Skill skill);

/// The error of one stroke, in standard deviations, so that it fits any swing by any player.
struct Slip {
    double heading = 0.0;
    double speed = 0.0;
    double elevation = 0.0;
    double spin_rate = 0.0;
    double spin_tilt = 0.0;
    double timing = 0.0;
    double strike =
        0.0;  ///< Even from -1 to 1. Towards -1 lie the fat mishits, and towards 1 the thin.

    [[nodiscard]] Slip opposite() const {
        return {-heading, -speed, -elevation, -spin_rate, -spin_tilt, -timing, -strike};
    }
};

[[nodiscard]] Slip random_slip(Rng& rng);

/// Rough and sand make the strike less certain, and so do shaping a shot and easing off a long
/// club.
[[nodiscard]] Spread spread_of(const Scatter& scatter, const Swing& swing, SurfaceId lie);

[[nodiscard]] Launch with_slip(Launch launch, const Spread& spread, const Slip& slip);

/// The uses of chance in a stroke. Each has numbers of its own, so the caddie never meets the error
/// that the swing will have.
enum class Chance : std::uint8_t { swing, caddie, reading, stance };

/// It depends on the round's seed, the hole, whose turn it is and their strokes so far.
[[nodiscard]] Rng stroke_rng(const Round& round, Chance use);

}  // namespace lipout
