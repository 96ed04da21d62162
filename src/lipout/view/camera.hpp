#pragma once

#include <lipout/core/units.hpp>
#include <lipout/core/vec.hpp>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace lipout {

/// Nothing nearer the eye than this many metres is seen. There is no far limit.
inline constexpr double near_distance = 0.03;

/// A level pinhole camera. One that looks straight up or down has east on its right.
struct Camera {
    Vec3 eye{0.0, 0.0, 0.0};
    Vec3 target{0.0, 0.0, -1.0};
    double fov = 45.0 * unit::degree;  ///< From the top of the picture to the bottom, radians.
    double shift = 0.0;  ///< Of the whole picture to the right, as a share of its width.

    bool operator==(const Camera&) const = default;
};

struct CameraRay {
    Vec3 origin{};
    Vec3 direction{};  ///< Of unit length.
};

/// The camera's turn. In view space +X is right, +Y is up and the camera looks along -Z.
[[nodiscard]] Mat3 view_from_world_rotation(const Camera& camera);

/// How many pixels a metre covers, one metre in front of the eye.
[[nodiscard]] double focal_length(const Camera& camera, Vec2 viewport);

/// Where the target appears.
[[nodiscard]] Vec2 principal_point(const Camera& camera, Vec2 viewport);

/// Where a point appears, in canvas pixels (y down). It may lie outside the `viewport`; a point
/// behind the near plane has no place.
[[nodiscard]] std::optional<Vec2> project(const Camera& camera, Vec2 viewport, Vec3 point);

/// The stretches of a line that are in view or near it, in canvas pixels.
[[nodiscard]] std::vector<std::vector<Vec2>> project_polyline(const Camera& camera, Vec2 viewport,
                                                              std::span<const Vec3> points);

/// The inverse of `project`.
[[nodiscard]] CameraRay ray_through(const Camera& camera, Vec2 viewport, Vec2 pixel);

/// The space that a camera sees, for leaving out what lies beyond it.
class Frustum {
public:
    Frustum(const Camera& camera, Vec2 viewport) : Frustum(camera, viewport, {{}, viewport}) {}

    /// What is seen in an `area` of the picture, in canvas pixels.
    Frustum(const Camera& camera, Vec2 viewport, const Box2& area);

    /// False only if no part of the box is in view.
    [[nodiscard]] bool may_see(const Box3& box) const;

private:
    Vec3 eye_;
    std::array<Vec3, 4> inward_normals_{};
};

/// The least box that holds the image of `box` under an affine map.
[[nodiscard]] Box3 transformed(const Box3& box, const Mat4& matrix);

/// `from` at a `share` of 0, `to` at 1.
[[nodiscard]] Camera blend(const Camera& from, const Camera& to, double share);

}  // namespace lipout
