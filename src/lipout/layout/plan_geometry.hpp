#pragma once

#include <lipout/maps/map.hpp>
#include <lipout/shapes/shape.hpp>

#include <initializer_list>
#include <span>
#include <vector>

// What laying out a course needs beyond the module `shapes`. Lengths are in metres.

namespace lipout {

/// The distance from a point to the nearest edge of a shape; negative outside it.
[[nodiscard]] double depth_in(const Shape& shape, Vec2 point);

[[nodiscard]] Shape shape_of(const Box2& box);

/// All within `reach` of the lines, which may be single points.
[[nodiscard]] Shapes band_round(std::span<const Polyline> lines, double reach);

/// Points along a line, at most `step` apart, that include its own.
[[nodiscard]] Polyline with_steps(const Polyline& line, double step);

/// One list of them all, overlaps included.
[[nodiscard]] Shapes together(std::initializer_list<Shapes> lists);

/// How many of the lines pass within `reach` of a point.
[[nodiscard]] std::ptrdiff_t lines_within(std::span<const Polyline> lines, Vec2 point,
                                          double reach);

/// Of the pieces that lines have cut a shape into, those that lie to their `perpendicular`.
[[nodiscard]] Shapes to_the_side_of(std::span<const Polyline> lines, Shapes pieces);

/// The stretches of a line that lie in `extent` and outside `obstacles`.
[[nodiscard]] std::vector<Polyline> stretches_of(const Polyline& line, const Box2& extent,
                                                 const Shapes& obstacles);

}  // namespace lipout
