#pragma once

#include <lipout/core/portable_math.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cmath>

namespace lipout {

// The world is right-handed and in metres: +X east, +Y up, -Z north. Vectors are columns.
using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Vec4 = glm::dvec4;
using Quat = glm::dquat;
using Mat3 = glm::dmat3;
using Mat4 = glm::dmat4;

// Single precision is for vertex storage and the GPU only.
using Vec2f = glm::vec2;
using Vec3f = glm::vec3;

inline constexpr Vec3 up{0.0, 1.0, 0.0};

/// A point seen from above, as (x, z). On a map with y down the screen, north is at the top.
[[nodiscard]] constexpr Vec2 plan(Vec3 point) {
    return {point.x, point.z};
}

/// How far apart two points are, seen from above.
[[nodiscard]] inline double plan_distance(Vec3 a, Vec3 b) {
    return distance(plan(a), plan(b));
}

/// The point at `height` over a point of the plan.
[[nodiscard]] constexpr Vec3 at_height(Vec2 point, double height) {
    return {point.x, height, point.y};
}

/// The level unit vector of a compass heading in radians: 0 is -Z, and positive turns right.
[[nodiscard]] inline Vec3 heading_vector(double heading) {
    return {portable::sin(heading), 0.0, -portable::cos(heading)};
}

/// The compass heading of a direction in the plan.
[[nodiscard]] inline double heading_of(Vec2 direction) {
    return portable::atan2(direction.x, -direction.y);
}

/// A right-handed turn about a unit `axis`: `glm::angleAxis`, with the same bits everywhere.
[[nodiscard]] inline Quat rotation_about(Vec3 axis, double angle) {
    return {portable::cos(angle / 2.0), portable::sin(angle / 2.0) * axis};
}

/// Twice the signed area of the triangle (0, a, b).
[[nodiscard]] constexpr double cross_2d(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

[[nodiscard]] inline bool is_unit(Vec3 vector) {
    return std::abs(dot(vector, vector) - 1.0) < 1e-6;
}

[[nodiscard]] inline bool is_finite(Vec3 vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

/// An axis-aligned box. The default one is empty, and grows to hold the points it is given.
template <typename Point>
struct Bounds {
    Point low{HUGE_VAL};
    Point high{-HUGE_VAL};

    void add(Point point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] Point size() const { return high - low; }
    [[nodiscard]] Point centre() const { return (low + high) / 2.0; }
    [[nodiscard]] bool contains(Point point) const { return glm::clamp(point, low, high) == point; }
    bool operator==(const Bounds&) const = default;
};

using Box2 = Bounds<Vec2>;
using Box3 = Bounds<Vec3>;

/// A box seen from above.
[[nodiscard]] inline Box2 plan_of(const Box3& box) {
    return {plan(box.low), plan(box.high)};
}

}  // namespace lipout
