#pragma once

#include <lipout/view/frame.hpp>

#include <algorithm>
#include <array>
#include <cstddef>

namespace lipout {

/// Where a frame is seen from and how finely: what decides how much detail each thing gets.
struct Viewpoint {
    Viewpoint(const Camera& from, Vec2 size, Quality wanted)
        : camera(from),
          viewport(size),
          quality(wanted),
          frustum(from, size),
          focal(focal_length(from, size)) {}

    /// How many metres a pixel covers at a point.
    [[nodiscard]] double pixel_at(Vec3 point) const {
        return std::max(distance(camera.eye, point), near_distance) / focal;
    }

    /// The least size in metres that is worth drawing at the nearest point of a box.
    [[nodiscard]] double finest_detail(const Box3& box) const {
        constexpr std::array<double, 3> pixels{3.5, 1.3, 0.7};
        return pixels[static_cast<std::size_t>(quality)] *
               pixel_at(clamp(camera.eye, box.low, box.high));
    }

    /// Of things drawn at a size in pixels, such as lines: 1 for a picture 720 pixels tall.
    [[nodiscard]] double line_scale() const { return std::max(viewport.y / 720.0, 0.8); }

    Camera camera;
    Vec2 viewport;
    Quality quality;
    Frustum frustum;
    double focal;  ///< See `focal_length`.
};

}  // namespace lipout
