#pragma once

#include <lipout/play/suggestion.hpp>

// Mini-golf as it is played by eye. Each is for the player whose turn it is.

namespace lipout {

/// A stance to start from, which no simulation has tried. It faces a few degrees to one side of the
/// way down the lane, by the round's seed. Its power is half of a scale that depends only on the
/// length of the way.
[[nodiscard]] Suggestion unaided_putt(const Round& round, const BakedCourse& course);

/// The `rehearsed_shot`, or a firmer putt on its line where running on round the walls is clearly
/// better. The target stays where it was, so the pace beyond it is the golfer's to misjudge.
[[nodiscard]] Suggestion golfers_putt(const Round& round, const BakedCourse& course,
                                      const Bag& bag);

/// When to make the `putt`, at `now` or within one cycle of the moving obstacles: the moment that
/// does best if it is also hit a little early or late. `now` if they make no difference.
[[nodiscard]] double moment_for_putt(const Round& round, const BakedCourse& course, const Bag& bag,
                                     const Swing& putt, double now);

}  // namespace lipout
