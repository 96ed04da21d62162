#include <lipout/play/difficulty.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {

Assists assists_for(Difficulty difficulty) {
    switch (difficulty) {
        case Difficulty::easy:
            return {.arc_in_wind = true,
                    .putt_break = true,
                    .sweet_spot = 0.3,
                    .worst_error = 0.45,
                    .judges_tempo = false};
        case Difficulty::normal:
            return {.sweet_spot = 0.15, .worst_error = 0.75};
        case Difficulty::hard:
            break;
    }
    return {.arc = false, .slope_grid = false, .power_mark = false, .sweet_spot = 0.05};
}

// Chosen by feel.
Assists assists_from(Assists assists, const Lie& lie) {
    const double surface = lie.surface == SurfaceId::sand    ? 0.55
                           : lie.surface == SurfaceId::rough ? 0.7
                                                             : 1.0;
    const double margin = surface * std::max(1.0 - 2.0 * length(plan(lie.normal)), 0.6);
    assists.sweet_spot *= margin;
    assists.worst_error = std::min(assists.worst_error / std::sqrt(margin), 1.0);
    return assists;
}

double swing_error(const Assists& assists, double miss) {
    const double beyond = (std::abs(miss) - assists.sweet_spot) / (1.0 - assists.sweet_spot);
    return std::copysign(assists.worst_error * std::clamp(beyond, 0.0, 1.0), miss);
}

}  // namespace lipout
