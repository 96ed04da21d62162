#pragma once

#include <lipout/core/vec.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace lipout {

/// The time of something that does not happen.
inline constexpr double never = std::numeric_limits<double>::infinity();

[[nodiscard]] inline bool meet(const Box3& a, const Box3& b) {
    return a.low.y <= b.high.y && b.low.y <= a.high.y && a.low.x <= b.high.x &&
           b.low.x <= a.high.x && a.low.z <= b.high.z && b.low.z <= a.high.z;
}

/// The path of a point under a constant acceleration, from time 0.
struct Arc {
    Vec3 start{};
    Vec3 velocity{};
    Vec3 acceleration{};

    [[nodiscard]] Vec3 at(double time) const {
        return start + (velocity + acceleration * (0.5 * time)) * time;
    }
    [[nodiscard]] Vec3 velocity_at(double time) const { return velocity + acceleration * time; }

    /// The greatest speed up to `duration`.
    [[nodiscard]] double top_speed(double duration) const {
        return std::max(length(velocity), length(velocity_at(duration)));
    }

    /// Holds everything within `margin` of the path up to `duration`.
    [[nodiscard]] Box3 bounds(double duration, double margin) const {
        // A parabola lies in the triangle of its ends and the crossing of their tangents.
        const Vec3 corner = start + velocity * (0.5 * duration);
        const Vec3 end = at(duration);
        return {min(min(start, corner), end) - margin, max(max(start, corner), end) + margin};
    }
};

/// When a `gap` of 0 or more, which widens at `rate` and with `acceleration`, first closes.
[[nodiscard]] inline double time_to_close(double gap, double rate, double acceleration) {
    const double discriminant = rate * rate - 2.0 * acceleration * gap;
    if (discriminant < 0.0 || (rate >= 0.0 && acceleration >= 0.0)) {
        return never;
    }
    // Of the two forms of the root, take the one that subtracts nothing.
    const double root = std::sqrt(discriminant);
    return rate < 0.0 ? 2.0 * gap / (root - rate) : (rate + root) / -acceleration;
}

}  // namespace lipout
