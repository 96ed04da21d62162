#pragma once

#include <lipout/collision/arc.hpp>
#include <lipout/physics/ball.hpp>

#include <algorithm>

namespace lipout {

/// How far a ball moves in a straight line over something round (an edge, a corner, the rim)
/// before it is set down on it again, in metres.
inline constexpr double round_stride = 1.5e-3;

/// The gap that such a stride opens, and how far a marched ball gets into a solid before it stops.
inline constexpr double stride_slop = round_stride * round_stride / (2.0 * ball_radius);

/// The sweep for solids that are hollow or that move: when `gap_at(time)` first shows the ball
/// sinking into one, or `never` if not within `duration`. With `follows`, a ball that starts in
/// contact also stops when it comes off.
///
/// The gap changes by at most `top_speed`, so the path is walked by the gap itself or by one
/// stride, which is far less than the ball's radius. The moment is then found by halving.
template <typename GapAt>
[[nodiscard]] double march(GapAt gap_at, double duration, double top_speed, bool follows = false) {
    double gap = gap_at(0.0);
    const double least = std::min(gap, 0.0) - stride_slop;
    const double greatest = follows && gap < stride_slop / 16.0 ? stride_slop : never;
    const auto in_band = [&](double time) {
        gap = gap_at(time);
        return gap > least && gap < greatest;
    };
    for (double early = 0.0; early < duration;) {
        double late = std::min(duration, early + std::max(gap, round_stride) / top_speed);
        if (in_band(late)) {
            early = late;
            continue;
        }
        while ((late - early) * top_speed > stride_slop / 16.0) {
            const double middle = (early + late) / 2.0;
            (in_band(middle) ? early : late) = middle;
        }
        return late;
    }
    return never;
}

}  // namespace lipout
