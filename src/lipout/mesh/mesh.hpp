#pragma once

#include <lipout/core/color.hpp>
#include <lipout/core/vec.hpp>

#include <cstdint>
#include <vector>

namespace lipout {

struct Vertex {
    Vec3f position{};
    Vec3f normal{0.0F, 1.0F, 0.0F};
    Color color{};
    Vec2f uv{};

    bool operator==(const Vertex&) const = default;
};

/// Triangles as a plain value. Three indices make one, anticlockwise seen from the front.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    [[nodiscard]] std::size_t triangle_count() const { return indices.size() / 3; }
    bool operator==(const Mesh&) const = default;
};

/// Both meshes as one. Move `first` in to append without copying it.
[[nodiscard]] Mesh add(Mesh first, const Mesh& second);

/// Turned by `angle` radians about an `axis` through the origin, which need not be of unit length.
[[nodiscard]] Mesh rotate(Mesh mesh, Vec3 axis, double angle);

[[nodiscard]] Mesh translate(Mesh mesh, Vec3 offset);

/// Stretched about the origin by a factor along each axis.
[[nodiscard]] Mesh scale(Mesh mesh, Vec3 factors);

/// Under any affine map. Normals follow its inverse transpose, and a mirror keeps fronts outside.
[[nodiscard]] Mesh transform(Mesh mesh, const Mat4& matrix);

[[nodiscard]] Mesh painted(Mesh mesh, Color color);

[[nodiscard]] Box3 bounds_of(const Mesh& mesh);

}  // namespace lipout
