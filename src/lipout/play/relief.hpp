#pragma once

#include <lipout/play/round.hpp>

namespace lipout {

/// What follows from a stroke.
struct Verdict {
    Ruling ruling = Ruling::play_on;
    int penalty = 0;
    Lie lie;  ///< Where the next stroke is played from.
};

/// Only where the ball ends counts: flying over water or out of bounds costs nothing. There is
/// always somewhere to play from, for the last resort is `from` again.
[[nodiscard]] Verdict judge(const BakedCourse& course, const BakedHole& hole, const Lie& from,
                            const Outcome& outcome);

}  // namespace lipout
