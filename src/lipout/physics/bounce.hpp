#pragma once

#include <lipout/physics/ball.hpp>
#include <lipout/physics/surface.hpp>

namespace lipout {

/// `velocity` mirrored in the plane whose unit normal is `normal`.
[[nodiscard]] Vec3 reflect_by_quaternion(Vec3 velocity, Vec3 normal);

/// The ball just after it hits a surface whose unit `normal` points out of the ground.
/// Never adds energy, and never leaves the ball moving into the ground. A ball that is already
/// moving away is returned unchanged.
[[nodiscard]] Ball bounce(Ball ball, Vec3 normal, const Surface& surface);

}  // namespace lipout
