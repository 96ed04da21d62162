#pragma once

#include <lipout/course/course.hpp>
#include <lipout/course/terrain.hpp>

namespace lipout {

/// Metres. A shorter hole is a par 2, and green from end to end.
inline constexpr double longest_putting_hole = 20.0;

/// A hole for ground that came without one.
///
/// The tee and the cup lie on the gentlest open ground there is, with no gap or cliff between them
/// if that can be had. They are a par 4 apart, or most of the way across smaller ground. Parts
/// named as a tee or a green are preferred, and hazards avoided. The same ground gives the same
/// hole.
[[nodiscard]] Hole place_hole(const Terrain& terrain);

}  // namespace lipout
