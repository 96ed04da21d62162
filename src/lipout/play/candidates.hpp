#pragma once

#include <lipout/core/rng.hpp>
#include <lipout/play/trials.hpp>

#include <vector>

// Where the caddie's search starts. Putts are all on the longest of `putt_scales`.

namespace lipout {

inline constexpr int most_aimed_candidates = 24;
inline constexpr int shots_to_aim = 5;  ///< For each candidate.

/// What a golfer would think of: each club and kind of swing that suits the distance, at the cup or
/// along the way to it, with the aim and power put right for the wind and the slopes.
[[nodiscard]] std::vector<Candidate> aimed_candidates(Trials& trials, double now);

/// What a golfer might not: any swing, in any direction though mostly forwards, at any moment.
[[nodiscard]] std::vector<Candidate> random_candidates(const Trials& trials, double now, int count,
                                                       Rng& rng);

}  // namespace lipout
