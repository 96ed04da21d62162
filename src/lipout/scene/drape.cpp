#include <lipout/scene/drape.hpp>

#include <lipout/scene/viewpoint.hpp>

namespace lipout {

Mesh draped(Mesh mesh, const World& world, Vec3 origin) {
    for (Vertex& vertex : mesh.vertices) {
        const Vec3 offset = at_height(plan(vertex.position), 0.0);
        const auto floor = world.ground_near(origin + offset);
        // A drop of more than 45 degrees is a step or a wall, which a mark hangs over.
        if (floor && std::abs(floor->position.y - origin.y) <= length(offset)) {
            vertex.position.y += static_cast<float>(floor->position.y - origin.y);
        }
    }
    return mesh;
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
