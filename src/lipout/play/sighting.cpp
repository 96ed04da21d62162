#include <lipout/play/sighting.hpp>

#include <lipout/core/units.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {

Sighting sighting_of(const Shot& shot, double metres) {
    const Vec3 start = shot.path.front().position;
    Vec2 passing{};
    for (const Ball& ball : shot.path) {
        const Vec2 here = plan(ball.position - start);
        if (length(here) > metres) {
            passing =
                mix(passing, here, (metres - length(passing)) / (length(here) - length(passing)));
            break;
        }
        passing = here;
    }
    return {heading_of(passing), length(plan(shot.outcome.finish - start))};
}

Swing corrected(Swing swing, const Sighting& seen, const Sighting& wanted) {
    constexpr double most_turn = 20.0 * unit::degree;
    const double off = std::remainder(wanted.heading - seen.heading, 2.0 * pi);
    const double ratio = wanted.metres / std::max(seen.metres, 1e-3);
    swing.heading += std::clamp(off, -most_turn, most_turn);
    swing.power = std::min(swing.power * std::clamp(ratio, 0.6, 1.4), 1.0);
    return swing;
}

}  // namespace lipout
