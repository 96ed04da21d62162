#pragma once

#include <lipout/course/course.hpp>

namespace lipout {

/// Metres. Of larger ground, the architect looks at the gentlest square of this side.
inline constexpr double widest_site = 2200.0;

/// The ground of a course, its water, rock and buildings, and nothing of golf. Where its heights
/// are over the sea, the sea and lakes, which lie dead level in them, become water.
[[nodiscard]] Course cleared_site(Course course);

/// Without the ground outside `box`, and what lies wholly there.
[[nodiscard]] Course cropped_to(Course course, const Box2& box);

}  // namespace lipout
