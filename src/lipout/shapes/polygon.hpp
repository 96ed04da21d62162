#pragma once

#include <lipout/core/vec.hpp>

#include <span>
#include <vector>

namespace lipout {

// A ring is a list of corners whose last joins its first. A polyline is open unless `closed`.

/// The vector turned a quarter turn from +x towards +y.
[[nodiscard]] constexpr Vec2 perpendicular(Vec2 vector) {
    return {-vector.y, vector.x};
}

/// The vector turned by `angle` radians from +x towards +y.
[[nodiscard]] Vec2 turned(Vec2 vector, double angle);

/// The turn that takes the direction `from` to `to`, in radians from -pi to pi.
[[nodiscard]] inline double turn_between(Vec2 from, Vec2 to) {
    return portable::atan2(cross_2d(from, to), dot(from, to));
}

/// Positive for a ring that turns from +x towards +y.
[[nodiscard]] double signed_area(std::span<const Vec2> ring);

/// The centre of mass of a ring's inside; its first corner if it has no area.
[[nodiscard]] Vec2 centroid_of(std::span<const Vec2> ring);

/// By the even-odd rule. Of two rings that share an edge, one holds a point on it.
[[nodiscard]] bool contains(std::span<const Vec2> ring, Vec2 point);

[[nodiscard]] Box2 bounds_of(std::span<const Vec2> points);

/// The box made wider by `margin` on every side.
[[nodiscard]] inline Box2 grown(const Box2& box, double margin) {
    return {box.low - margin, box.high + margin};
}

/// The ring round a box, from its low corner along x.
[[nodiscard]] inline std::vector<Vec2> box_corners(const Box2& box) {
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

/// Whether two boxes share any point.
[[nodiscard]] constexpr bool overlap(const Box2& a, const Box2& b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

/// The part of a convex ring where `dot(point - origin, inwards)` is not negative; empty if none.
[[nodiscard]] std::vector<Vec2> clip_convex(std::span<const Vec2> ring, Vec2 origin, Vec2 inwards);

[[nodiscard]] Vec2 nearest_on_segment(Vec2 from, Vec2 to, Vec2 point);

struct PolylinePoint {
    Vec2 position{};
    std::size_t segment = 0;  ///< It lies between this point of the polyline and the next.
};

/// The polyline must hold at least one point.
[[nodiscard]] PolylinePoint nearest_on_polyline(std::span<const Vec2> points, Vec2 point,
                                                bool closed = false);

/// Infinite for a polyline with no points.
[[nodiscard]] double distance_to_polyline(std::span<const Vec2> points, Vec2 point,
                                          bool closed = false);

[[nodiscard]] double polyline_length(std::span<const Vec2> points, bool closed = false);

/// The point `travel` along an open polyline that is not empty, or the end that this passes.
[[nodiscard]] Vec2 point_along(std::span<const Vec2> points, double travel);

/// The points less each that lies within `gap` of the one kept before it (or, if `closed`, that
/// ends the list within `gap` of the first).
[[nodiscard]] std::vector<Vec2> without_repeats(std::span<const Vec2> points, bool closed,
                                                double gap = 0.0);

}  // namespace lipout
