#pragma once

#include <lipout/collision/bvh.hpp>
#include <lipout/core/vec.hpp>

#include <cstdint>
#include <optional>

namespace lipout {

struct Sphere {
    Vec3 centre{};
    double radius = 0.0;
};

struct Hit {
    double fraction = 0.0;  ///< Of the motion, 0 to 1.
    Vec3 point{};           ///< On the triangle.
    Vec3 normal{};          ///< Of unit length, from the triangle towards what hit it.
    std::uint32_t triangle = 0;
    std::uint8_t tag = 0;
};

/// The first face, edge or corner that a sphere touches as it moves. Of equal hits, the triangle
/// with the least index wins. One that it touches at the start counts only if it moves closer.
[[nodiscard]] std::optional<Hit> sweep(const Bvh& bvh, const Sphere& sphere, const Vec3& motion);

/// The first triangle that a point passes through. None slips between neighbouring triangles.
[[nodiscard]] std::optional<Hit> raycast(const Bvh& bvh, Vec3 from, Vec3 motion);

}  // namespace lipout
