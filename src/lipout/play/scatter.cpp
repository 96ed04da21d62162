#include <lipout/play/scatter.hpp>

#include <lipout/core/units.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {

// Chosen by feel, so that `tour` hits and holes about as often as tour players do.
Scatter scatter_of(Skill skill) {
    constexpr std::array<double, skill_names.size()> widths{1.0, 1.3, 2.0};
    const double width = widths[static_cast<std::size_t>(skill)];
    const double degree = width * unit::degree;
    Scatter scatter{
        .partial = {2.0 * degree, 0.04 * width, 1.5 * degree, 0.1 * width, 3.0 * degree},
        .putt = {.heading = 1.1 * degree, .speed = 0.035 * width},
        .timing = 0.05 * width};
    scatter.full.fill({2.0 * degree, 0.022 * width, 1.0 * degree, 0.08 * width, 4.5 * degree});
    return scatter;
}

Slip random_slip(Rng& rng) {
    return {rng.normal(), rng.normal(), rng.normal(), rng.normal(), rng.normal(), rng.normal()};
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
