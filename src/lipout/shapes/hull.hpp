#pragma once

#include <lipout/shapes/pieces.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace lipout {

// Outlines of a cloud of finite points. Repeated points count once. Each function throws an `Error`
// that starts with `where` if there are fewer than three, or if all lie on one line.

/// A ring through every point that never crosses or overlaps itself: the point of least y (and then
/// x), and the others by their angle about it. Along a ray it walks outwards, except on the last.
[[nodiscard]] std::vector<Vec2> closed_path(std::span<const Vec2> points,
                                            std::string_view where = "points");

/// The triangles from the first corner of a `closed_path` to each of its edges, if they have area.
[[nodiscard]] std::vector<Triangle2> fan_of(std::span<const Vec2> path);

/// One ring round all the points: their Delaunay triangles, less those with an outer edge longer
/// than `longest_edge`. The longest go first, and one stays if the ring would touch itself without
/// it (Duckham, Kulik, Worboys and Galton 2008).
[[nodiscard]] std::vector<Vec2> concave_hull(std::span<const Vec2> points, double longest_edge,
                                             std::string_view where = "points");

/// A `longest_edge` that finds the bays of an evenly filled cloud without fraying it: four times
/// the spacing that the points would have if they filled their bounding box.
[[nodiscard]] double usual_longest_edge(std::span<const Vec2> points);

}  // namespace lipout
