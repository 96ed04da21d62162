#pragma once

#include <lipout/view/frame.hpp>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

namespace lipout {

using MeshPointer = std::shared_ptr<const Mesh>;

[[nodiscard]] inline MeshPointer share(Mesh mesh) {
    return std::make_shared<const Mesh>(std::move(mesh));
}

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
        constexpr std::array<double, 3> pixels{3.0, 1.3, 0.7};
        return pixels[static_cast<std::size_t>(quality)] *
               pixel_at(clamp(camera.eye, box.low, box.high));
    }

    /// Of things drawn at a size in pixels, such as lines: 1 for a picture 720 pixels tall.
    [[nodiscard]] double line_scale() const { return std::max(viewport.y / 720.0, 0.8); }

    Camera camera;
    Vec2 viewport;
    Quality quality;
    Frustum frustum;
    double focal;
};

/// Instances on their way into a frame, nearest first: what they hide is then never shaded.
class NearestFirst {
public:
    explicit NearestFirst(Vec3 eye) : eye_(eye) {}

    void add(Instance instance, Vec3 position) {
        instances_.emplace_back(distance(eye_, position), std::move(instance));
    }

    void move_to(Frame& frame) {
        std::ranges::sort(instances_, {}, &std::pair<double, Instance>::first);
        for (auto& [range, instance] : instances_) {
            frame.instances.push_back(std::move(instance));
        }
    }

private:
    Vec3 eye_;
    std::vector<std::pair<double, Instance>> instances_;
};

/// The matrix that stretches a model, turns it to a compass `heading` and puts it at `position`.
[[nodiscard]] inline Mat4 placement(Vec3 position, double heading = 0.0, Vec3 size = Vec3{1.0}) {
    const Vec3 ahead = heading_vector(heading);
    return {Vec4{size.x * cross(ahead, up), 0.0}, Vec4{size.y * up, 0.0},
            Vec4{-size.z * ahead, 0.0}, Vec4{position, 1.0}};
}

/// Appends the two triangles of a quad whose corners run anticlockwise.
inline void add_quad(Mesh& mesh, std::size_t a, std::size_t b, std::size_t c, std::size_t d) {
    for (const std::size_t corner : {a, b, c, a, c, d}) {
        mesh.indices.push_back(static_cast<std::uint32_t>(corner));
    }
}

}  // namespace lipout
