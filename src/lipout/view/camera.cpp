#include <lipout/view/camera.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace lipout {
namespace {

Vec2 pixel_of(Vec3 in_view, double focal, Vec2 centre) {
    return centre + Vec2{in_view.x, -in_view.y} * (focal / -in_view.z);
}

/// The shares along a segment between which it is on the positive side of every plane
/// (Liang and Barsky 1984). The first is the greater if there is no such part.
Vec2 span_inside(Vec3 from, Vec3 to, std::span<const Vec4> planes) {
    Vec2 span{0.0, 1.0};
    for (const Vec4 plane : planes) {
        const double start = dot(plane, Vec4{from, 1.0});
        const double end = dot(plane, Vec4{to, 1.0});
        if (start < 0.0 && end < 0.0) {
            return {1.0, 0.0};
        }
        if (start < 0.0) {
            span.x = std::max(span.x, start / (start - end));
        } else if (end < 0.0) {
            span.y = std::min(span.y, start / (start - end));
        }
    }
    return span;
}

}  // namespace

Mat3 view_from_world_rotation(const Camera& camera) {
    const Vec3 gaze = camera.target - camera.eye;
    const Vec3 back = dot(gaze, gaze) > 0.0 ? -normalize(gaze) : Vec3{0.0, 0.0, 1.0};
    const Vec3 level = cross(up, back);
    const Vec3 right = length(level) > 1e-9 ? normalize(level) : Vec3{1.0, 0.0, 0.0};
    return transpose(Mat3{right, cross(back, right), back});
}

double focal_length(const Camera& camera, Vec2 viewport) {
    return std::max(viewport.y, 1.0) / 2.0 / std::tan(camera.fov / 2.0);
}

Vec2 principal_point(const Camera& camera, Vec2 viewport) {
    return viewport * Vec2{0.5 + camera.shift, 0.5};
}

std::optional<Vec2> project(const Camera& camera, Vec2 viewport, Vec3 point) {
    const Vec3 in_view = view_from_world_rotation(camera) * (point - camera.eye);
    if (-in_view.z < near_distance) {
        return std::nullopt;
    }
    return pixel_of(in_view, focal_length(camera, viewport), principal_point(camera, viewport));
}

std::vector<std::vector<Vec2>> project_polyline(const Camera& camera, Vec2 viewport,
                                                std::span<const Vec3> points) {
    constexpr double margin = 64.0;  // Pixels: the cut end of a wide line stays out of sight.
    const Mat3 rotation = view_from_world_rotation(camera);
    const double focal = focal_length(camera, viewport);
    const Vec2 centre = principal_point(camera, viewport);
    const Vec2 slope = (max(centre, viewport - centre) + margin) / focal;
    const std::array<Vec4, 5> planes{{{0.0, 0.0, -1.0, -near_distance},
                                      {1.0, 0.0, -slope.x, 0.0},
                                      {-1.0, 0.0, -slope.x, 0.0},
                                      {0.0, 1.0, -slope.y, 0.0},
                                      {0.0, -1.0, -slope.y, 0.0}}};
    std::vector<std::vector<Vec2>> stretches;
    bool joined = false;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec3 from = rotation * (points[i - 1] - camera.eye);
        const Vec3 to = rotation * (points[i] - camera.eye);
        const Vec2 span = span_inside(from, to, planes);
        if (span.x >= span.y) {
            joined = false;
            continue;
        }
        if (!joined) {
            stretches.push_back({pixel_of(mix(from, to, span.x), focal, centre)});
        }
        stretches.back().push_back(pixel_of(mix(from, to, span.y), focal, centre));
        joined = span.y == 1.0;
    }
    return stretches;
}

CameraRay ray_through(const Camera& camera, Vec2 viewport, Vec2 pixel) {
    const Vec2 offset = pixel - principal_point(camera, viewport);
    const Vec3 in_view{offset.x, -offset.y, -focal_length(camera, viewport)};
    return {camera.eye, normalize(transpose(view_from_world_rotation(camera)) * in_view)};
}

Frustum::Frustum(const Camera& camera, Vec2 viewport, const Box2& area) : eye_(camera.eye) {
    const Mat3 world_from_view = transpose(view_from_world_rotation(camera));
    const Vec2 low =
        (area.low - principal_point(camera, viewport)) / focal_length(camera, viewport);
    const Vec2 high =
        (area.high - principal_point(camera, viewport)) / focal_length(camera, viewport);
    inward_normals_ = {
        world_from_view * Vec3{1.0, 0.0, low.x}, world_from_view * Vec3{-1.0, 0.0, -high.x},
        world_from_view * Vec3{0.0, -1.0, low.y}, world_from_view * Vec3{0.0, 1.0, -high.y}};
}

bool Frustum::may_see(const Box3& box) const {
    return !box.empty() && std::ranges::all_of(inward_normals_, [&](Vec3 normal) {
        return dot(normal, box.centre() - eye_) + dot(abs(normal), box.size()) / 2.0 >= 0.0;
    });
}

Box3 transformed(const Box3& box, const Mat4& matrix) {
    if (box.empty()) {
        return box;
    }
    const Vec3 centre{matrix * Vec4{box.centre(), 1.0}};
    const Mat3 spread{abs(Vec3{matrix[0]}), abs(Vec3{matrix[1]}), abs(Vec3{matrix[2]})};
    const Vec3 reach = spread * box.size() / 2.0;
    return {centre - reach, centre + reach};
}

Camera blend(const Camera& from, const Camera& to, double share) {
    return {mix(from.eye, to.eye, share), mix(from.target, to.target, share),
            glm::mix(from.fov, to.fov, share), glm::mix(from.shift, to.shift, share)};
}

}  // namespace lipout
