#include <lipout/scene/drape.hpp>

#include <lipout/scene/modelling.hpp>

#include <cmath>
#include <utility>

namespace lipout {

Instance draped(Mesh mesh, const World& world, Vec3 origin, Finish finish) {
    for (Vertex& vertex : mesh.vertices) {
        const Vec3 offset = at_height(plan(vertex.position), 0.0);
        const auto floor = world.ground_near(origin + offset);
        // A drop of more than 45 degrees is a step or a wall, which a mark hangs over.
        if (floor && std::abs(floor->position.y - origin.y) <= length(offset)) {
            vertex.position.y += static_cast<float>(floor->position.y - origin.y);
        }
    }
    return {.mesh = share(std::move(mesh)),
            .world_from_model = placement(origin),
            .material = {.finish = finish}};
}

}  // namespace lipout
