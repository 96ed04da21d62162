#pragma once

#include <lipout/core/vec.hpp>

#include <span>
#include <vector>

namespace lipout {

/// A smooth curve through every one of `points`, as a polyline within `tolerance` of it.
///
/// The curve is the centripetal Catmull-Rom spline, which has no cusp or loop between two points
/// however unevenly they are spaced (Yuksel, Schaefer and Keyser 2011). Repeated points are
/// ignored, and no span is cut into more than 128 segments.
[[nodiscard]] std::vector<Vec2> spline_through(std::span<const Vec2> points, bool closed,
                                               double tolerance);

}  // namespace lipout
