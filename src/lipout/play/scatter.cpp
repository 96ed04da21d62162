#include <lipout/play/scatter.hpp>

#include <lipout/core/units.hpp>
#include <lipout/play/ability.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace lipout {

// Fitted to the figures of real golfers in docs/golfers.md. Each error is that of a scratch golfer,
// and grows by a share of it for each stroke of handicap.
Scatter scatter_of(double handicap) {
    const auto error = [handicap](double scratch, double growth) {
        constexpr double towards_the_tour = 0.033;
        return scratch * (1.0 + (handicap < 0.0 ? towards_the_tour : growth) * handicap);
    };
    constexpr double degree = unit::degree;
    const double mishits = std::max(0.004 + 0.0083 * handicap, 0.0);
    Scatter scatter{
        .partial = {error(2.6 * degree, 0.11), error(0.05, 0.05), error(1.6 * degree, 0.1),
                    error(0.12, 0.02), error(3.0 * degree, 0.075), mishits},
        .putt = {.heading = error(1.32 * degree, 0.016), .speed = error(0.054, 0.009)},
        .timing = error(0.065, 0.025),
        .wind_reading = error(0.25, 0.06),
        .green_reading = error(0.28, 0.013)};
    for (std::size_t club = 0; club < club_count; ++club) {
        // The driver misses to the side, and the wedges short and long.
        const double loft = static_cast<double>(club) / static_cast<double>(Club::lob_wedge);
        const double aside = club == 0 ? error(3.3 * degree, 0.047) : error(2.3 * degree, 0.078);
        scatter.full[club] = {aside,
                              error(std::lerp(0.017, 0.055, loft), 0.047),
                              error(1.3 * degree, 0.075),
                              error(0.1, 0.02),
                              2.0 * aside,
                              mishits};
    }
    return scatter;
}

Scatter scatter_of(Skill skill) {
    return scatter_of(handicap_of(skill));
}

Slip random_slip(Rng& rng) {
    return {rng.normal(), rng.normal(), rng.normal(),          rng.normal(),
            rng.normal(), rng.normal(), rng.uniform(-1.0, 1.0)};
}

// The factors are chosen by feel.
Spread spread_of(const Scatter& scatter, const Swing& swing, SurfaceId lie) {
    Spread spread = swing.kind == SwingKind::putt ? scatter.putt : scatter.partial;
    if (swing.kind == SwingKind::full) {
        spread = scatter.full[static_cast<std::size_t>(swing.club)];
    }
    const bool held_back = swing.kind == SwingKind::full && swing.club != Club::lob_wedge;
    const double awkwardness = 1.0 + 0.15 * (std::abs(swing.curve) + std::abs(swing.height)) +
                               (held_back ? std::max(0.85 - swing.power, 0.0) : 0.0);
    spread.heading *= awkwardness;
    spread.speed *= awkwardness;
    if (lie == SurfaceId::rough || lie == SurfaceId::sand) {
        spread.speed *= 1.6;
        spread.heading *= 1.2;
    }
    return spread;
}

Launch with_slip(Launch launch, const Spread& spread, const Slip& slip) {
    constexpr double least_share = 0.2;
    launch.heading += spread.heading * slip.heading;
    launch.speed *= std::max(1.0 + spread.speed * slip.speed, least_share);
    launch.elevation += spread.elevation * slip.elevation;
    launch.spin_rate *= std::max(1.0 + spread.spin_rate * slip.spin_rate, least_share);
    launch.spin_tilt += spread.spin_tilt * slip.spin_tilt;

    // Chosen by feel: the worst fat shot goes a third as far, and the worst thin one is topped.
    if (const double beyond = std::abs(slip.strike) - (1.0 - spread.mishits); beyond > 0.0) {
        const double severity = beyond / spread.mishits;
        const bool is_fat = slip.strike < 0.0;
        launch.speed *= is_fat ? std::lerp(0.9, 0.55, severity) : std::lerp(1.0, 0.85, severity);
        launch.elevation *= is_fat ? 1.0 : std::lerp(0.7, 0.15, severity);
        launch.spin_rate *= 0.7;
    }
    return launch;
}

Rng stroke_rng(const Round& round, Chance use) {
    // Sixteen bits each. The small indices of a seed belong to the wind and the pins.
    std::uint64_t index = 1 + static_cast<std::uint64_t>(use);
    for (const int part : {round.hole().index, round.turn, round.ball().strokes}) {
        index = (index << 16U) + static_cast<std::uint64_t>(part);
    }
    return Rng(round.setup.seed, index);
}

}  // namespace lipout
