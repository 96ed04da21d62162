#pragma once

#include <lipout/core/rng.hpp>
#include <lipout/play/trials.hpp>

#include <vector>

// Where the caddie's search starts. Putts are all on the longest of `putt_scales`.

namespace lipout {

inline constexpr int most_aimed_plans = 24;
inline constexpr int shots_to_aim = 5;  ///< For each plan.

/// What a golfer would think of: each club and kind of swing that suits the distance, at the cup or
/// along the way to it, with the aim and power put right for the wind and the slopes.
[[nodiscard]] std::vector<Plan> aimed_plans(Trials& trials, double now);

/// What a golfer might not: any swing, in any direction though mostly forwards, at any moment.
[[nodiscard]] std::vector<Plan> random_plans(const Trials& trials, double now, int count, Rng& rng);

}  // namespace lipout
