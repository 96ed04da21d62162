#pragma once

#include <lipout/play/bag.hpp>
#include <lipout/play/round.hpp>
#include <lipout/play/scatter.hpp>

namespace lipout {

struct PlannedSwing {
    Swing swing;
    double strokes = 0.0;      ///< To hole out, this one included.
    bool is_recovery = false;  ///< No target could be reached.
};

/// The swing that a golfer would try on a golf course, for the player whose turn it is, allowing
/// for the wind that they have `felt`. It takes a handful of simulated shots, where the caddie
/// takes thousands, so that a course can be rated by it.
[[nodiscard]] PlannedSwing plan_swing(const Round& round, const BakedCourse& course, const Bag& bag,
                                      const Scatter& scatter, const Air& felt);

}  // namespace lipout
