#pragma once

#include <lipout/mesh/mesh.hpp>

#include <cstddef>
#include <memory>
#include <utility>

// What the models of the scenery are made and placed with.

namespace lipout {

using MeshPointer = std::shared_ptr<const Mesh>;

[[nodiscard]] inline MeshPointer share(Mesh mesh) {
    return std::make_shared<const Mesh>(std::move(mesh));
}

/// The matrix that stretches a model, turns it to a compass `heading` and puts it at `position`.
[[nodiscard]] Mat4 placement(Vec3 position, double heading = 0.0, Vec3 size = Vec3{1.0});

void add_triangle(Mesh& mesh, std::size_t a, std::size_t b, std::size_t c);

/// Appends the two triangles of a quad whose corners run anticlockwise.
void add_quad(Mesh& mesh, std::size_t a, std::size_t b, std::size_t c, std::size_t d);

/// The side of a solid of revolution, or a flat ring: a strip that joins two circles about the Y
/// axis. Each is given as (radius, height), and the strip faces up if `from` is the inner one.
[[nodiscard]] Mesh circular_strip(Vec2 from, Color from_color, Vec2 to, Color to_color, int sides);

}  // namespace lipout
