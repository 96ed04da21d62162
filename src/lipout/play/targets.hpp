#pragma once

#include <lipout/play/bag.hpp>
#include <lipout/play/outlook.hpp>
#include <lipout/play/scatter.hpp>

#include <vector>

namespace lipout {

struct ShotTarget {
    Vec3 point{};
    Swing swing;           ///< The club for it, at full power.
    double strokes = 0.0;  ///< To hole out from the point itself.
    double risk = 0.0;     ///< What the usual misses round it add to that.
};

/// Where a golfer would think of hitting the ball whose turn it is, the best first: at the flag, to
/// the fat of the green, or down the hole. They judge by eye, with no shot simulated.
[[nodiscard]] std::vector<ShotTarget> targets_for(const Round& round, const BakedCourse& course,
                                                  const Bag& bag, const Scatter& scatter,
                                                  const Outlook& outlook);

}  // namespace lipout
