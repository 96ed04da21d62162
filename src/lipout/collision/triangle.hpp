#pragma once

#include <lipout/collision/arc.hpp>
#include <lipout/core/vec.hpp>

#include <array>
#include <cstdint>

namespace lipout {

/// A triangle with some area. Both of its sides are solid.
struct Triangle {
    std::array<Vec3, 3> corners{};
    Vec3 normal{};            ///< Of unit length; the corners run anticlockwise about it.
    std::uint32_t index = 0;  ///< Its place in the mesh that it came from.
    std::uint8_t tag = 0;     ///< Whatever the owner of the mesh says about it.
};

[[nodiscard]] inline Triangle make_triangle(Vec3 a, Vec3 b, Vec3 c) {
    return {.corners = {a, b, c}, .normal = normalize(cross(b - a, c - a))};
}

/// Whether `point` lies straight over or under the triangle, seen along its normal.
[[nodiscard]] bool is_over(const Triangle& triangle, Vec3 point);

/// The point of the segment from `a` to `b` that is nearest to `point`.
[[nodiscard]] Vec3 closest_point(Vec3 a, Vec3 b, Vec3 point);

/// The point of the face, an edge or a corner that is nearest to `point`.
[[nodiscard]] Vec3 closest_point(const Triangle& triangle, Vec3 point);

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
