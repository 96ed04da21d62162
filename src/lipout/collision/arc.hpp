#pragma once

#include <lipout/core/vec.hpp>

#include <cmath>
#include <limits>

namespace lipout {

/// The time of something that does not happen.
inline constexpr double never = std::numeric_limits<double>::infinity();

/// The path of a point under a constant acceleration, from time 0.
struct Arc {
    Vec3 start{};
    Vec3 velocity{};
    Vec3 acceleration{};

    [[nodiscard]] Vec3 at(double time) const {
        return start + (velocity + acceleration * (0.5 * time)) * time;
    }
    [[nodiscard]] Vec3 velocity_at(double time) const { return velocity + acceleration * time; }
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
