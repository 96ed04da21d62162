#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/view/frame.hpp>

#include <vector>

// What a greenkeeper puts on a golf course. Like the stakes, none of it touches the ball.

namespace lipout {

/// Two dice, one on each side of the tee. One that would meet a wall stands closer, or is left out.
[[nodiscard]] std::vector<Instance> tee_markers(const BakedCourse& course, const BakedHole& hole);

/// A board on a post beside the back tee, with the hole's number and par. None if it has no
/// footing, or if holes share the tee, as on a range.
[[nodiscard]] std::vector<Instance> tee_sign(const BakedCourse& course, const BakedHole& hole);

/// Planks and rails on each stretch of a path that has water on both sides.
[[nodiscard]] Mesh footbridges(const BakedCourse& course);

}  // namespace lipout
