#include <lipout/scene/landmarks.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/mesh/primitives.hpp>
#include <lipout/scene/modelling.hpp>

#include <array>
#include <cstddef>
#include <utility>

namespace lipout {
namespace {

/// About the middle of its envelope, which has a radius of 1.
Mesh balloon_mesh(Color stripe) {
    constexpr int gores = 12;
    constexpr std::array<Vec2, 8> profile{// Radius and height, from the top down.
                                          {{0.0, 1.0},
                                           {0.45, 0.9},
                                           {0.8, 0.62},
                                           {0.98, 0.2},
                                           {0.96, -0.25},
                                           {0.76, -0.68},
                                           {0.46, -1.08},
                                           {0.18, -1.42}}};
    Mesh mesh = translate(painted(cube(0.2), rgb(0x6A4A2C)), -1.68 * up);
    for (int gore = 0; gore < gores; ++gore) {
        for (const Vec2 point : profile) {
            for (const int side : {gore, gore + 1}) {
                const Vec3 position =
                    point.x * heading_vector(2.0 * pi * side / gores) + point.y * up;
                mesh.vertices.push_back(
                    {position, normalize(position + up), gore % 2 == 0 ? stripe : rgb(0xFFF6E0)});
            }
            if (const std::size_t last = mesh.vertices.size() - 1; point.x > 0.0) {
                add_quad(mesh, last - 3, last - 2, last, last - 1);
            }
        }
    }
    return mesh;
}

/// In metres, with its bow towards -Z.
Mesh yacht_mesh() {
    Mesh sails{.indices = {0, 1, 2, 3, 4, 5}};
    for (const Vec3 corner : {Vec3{0.0, 1.8, -0.8}, {0.0, 14.0, -0.8}, {1.6, 2.0, 4.6}}) {
        sails.vertices.push_back({.position = corner});
    }
    for (const Vec3 corner : {Vec3{0.0, 1.2, -5.4}, {0.0, 12.0, -1.1}, {1.4, 1.6, -1.2}}) {
        sails.vertices.push_back({.position = corner, .color = rgb(0xFFE2B8)});
    }
    return add(std::move(sails),
               scale(painted(uv_sphere(1.0, 8, 4), rgb(0x24405E)), {1.7, 1.2, 5.8}));
}

}  // namespace

std::vector<Instance> balloons_round(const Box3& ground) {
    // None is red, so that none is taken for the pin's beacon.
    static const std::array meshes{share(balloon_mesh(rgb(0x14A89C))),
                                   share(balloon_mesh(rgb(0xFFB42A))),
                                   share(balloon_mesh(rgb(0x8A52D8)))};
    constexpr int count = 5;
    Rng rng{8};
    std::vector<Instance> balloons;
    for (int i = 0; i < count; ++i) {
        const double range = length(ground.size()) / 2.0 + rng.uniform(250.0, 420.0);
        const Vec3 way = heading_vector(2.0 * pi * (i + rng.uniform(0.1, 0.5)) / count);
        const Vec3 position = ground.centre() + range * (way + rng.uniform(0.17, 0.24) * up);
        balloons.push_back({.mesh = meshes[i % meshes.size()],
                            .world_from_model = placement(position, 0.0, Vec3{6.0 + 0.008 * range}),
                            .material = {.finish = Finish::distant}});
    }
    return balloons;
}

Instance yacht_at(Vec3 position, double heading) {
    static const MeshPointer yacht = share(yacht_mesh());
    return {.mesh = yacht,
            .world_from_model = placement(position, heading),
            .material = {.finish = Finish::distant, .two_sided = true}};
}

}  // namespace lipout
