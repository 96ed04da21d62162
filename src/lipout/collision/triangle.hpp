#pragma once

#include <lipout/collision/arc.hpp>
#include <lipout/core/vec.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace lipout {

/// A triangle with some area. Both of its sides are solid.
struct Triangle {
    std::array<Vec3, 3> corners{};
    Vec3 normal{};            ///< Of unit length; the corners run anticlockwise about it.
    std::uint32_t index = 0;  ///< Its place in the mesh that it came from.
    std::uint8_t tag = 0;     ///< Whatever the owner of the mesh says about it.

    /// An edge runs from the corner of the same number to this one.
    [[nodiscard]] const Vec3& end_of(std::size_t edge) const { return corners[(edge + 1) % 3]; }

    /// Lies in the triangle's plane, points inwards from the edge, and is as long as the edge.
    [[nodiscard]] Vec3 inward(std::size_t edge) const {
        return cross(normal, end_of(edge) - corners[edge]);
    }

    /// How far inside the edge `point` is, times the length of the edge.
    [[nodiscard]] double depth(std::size_t edge, const Vec3& point) const {
        return dot(inward(edge), point - corners[edge]);
    }
};

[[nodiscard]] inline Triangle make_triangle(Vec3 a, Vec3 b, Vec3 c) {
    return {.corners = {a, b, c}, .normal = normalize(cross(b - a, c - a))};
}

/// Whether `point` lies straight over or under the triangle, seen along its normal.
[[nodiscard]] inline bool is_over(const Triangle& triangle, const Vec3& point) {
    return std::min({triangle.depth(0, point), triangle.depth(1, point),
                     triangle.depth(2, point)}) >= 0.0;
}

/// The point of the segment from `a` to `b` that is nearest to `point`.
[[nodiscard]] inline Vec3 closest_point(const Vec3& a, const Vec3& b, const Vec3& point) {
    const Vec3 along = b - a;
    const double reach = dot(point - a, along);
    if (reach <= 0.0) {
        return a;
    }
    const double length_squared = dot(along, along);
    return reach >= length_squared ? b : a + along * (reach / length_squared);
}

/// The point of the face, an edge or a corner that is nearest to `point`.
[[nodiscard]] inline Vec3 closest_point(const Triangle& triangle, const Vec3& point) {
    Vec3 closest = point - triangle.normal * dot(point - triangle.corners[0], triangle.normal);
    double least = never;
    for (std::size_t edge = 0; edge < 3; ++edge) {
        if (triangle.depth(edge, point) < 0.0) {
            const Vec3 on_edge =
                closest_point(triangle.corners[edge], triangle.end_of(edge), point);
            const double distance_squared = dot(point - on_edge, point - on_edge);
            if (distance_squared < least) {
                least = distance_squared;
                closest = on_edge;
            }
        }
    }
    return closest;
}

/// When a sphere whose centre follows `arc` first comes within a nanometre of the triangle:
/// 0 if it starts there, and `never` if that is later than `limit`.
[[nodiscard]] double first_touch(const Triangle& triangle, const Arc& arc, double radius,
                                 double limit);

/// The same for the segment from `a` to `b`.
[[nodiscard]] double first_touch(Vec3 a, Vec3 b, const Arc& arc, double radius, double limit);

/// When `arc`, seen along the normal, first lies more than `margin` outside an edge; `limit` if
/// that is sooner.
[[nodiscard]] double time_to_leave(const Triangle& triangle, const Arc& arc, double margin,
                                   double limit);

}  // namespace lipout
