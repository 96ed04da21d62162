#include <lipout/scene/modelling.hpp>

#include <lipout/core/units.hpp>

#include <cstdint>

namespace lipout {

Mat4 placement(Vec3 position, double heading, Vec3 size) {
    const Vec3 ahead = heading_vector(heading);
    return {Vec4{size.x * cross(ahead, up), 0.0}, Vec4{size.y * up, 0.0},
            Vec4{-size.z * ahead, 0.0}, Vec4{position, 1.0}};
}

void add_triangle(Mesh& mesh, std::size_t a, std::size_t b, std::size_t c) {
    for (const std::size_t corner : {a, b, c}) {
        mesh.indices.push_back(static_cast<std::uint32_t>(corner));
    }
}

void add_quad(Mesh& mesh, std::size_t a, std::size_t b, std::size_t c, std::size_t d) {
    add_triangle(mesh, a, b, c);
    add_triangle(mesh, a, c, d);
}

Mesh circular_strip(Vec2 from, Color from_color, Vec2 to, Color to_color, int sides) {
    const Vec2 slant = normalize(to - from);
    Mesh mesh;
    for (int side = 0; side < sides; ++side) {
        const Vec3 outwards = heading_vector(2.0 * pi * side / sides);
        const Vec3 normal = slant.x * up - slant.y * outwards;
        mesh.vertices.push_back({from.x * outwards + from.y * up, normal, from_color});
        mesh.vertices.push_back({to.x * outwards + to.y * up, normal, to_color});
        const int next = (side + 1) % sides;
        add_quad(mesh, 2 * side, 2 * next, 2 * next + 1, 2 * side + 1);
    }
    return mesh;
}

}  // namespace lipout
