#include <lipout/scene/rims.hpp>

#include <lipout/scene/modelling.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

namespace lipout {
namespace {

/// The colour of a rim so many metres in from the edge.
struct RimStop {
    double inset = 0.0;
    Color color;
};
using RimStops = std::array<RimStop, 3>;

constexpr RimStops shallows{
    {{0.0, rgb(0xD5E6D8, 0.55)}, {0.45, rgb(0x62B0AA, 0.42)}, {2.6, rgb(0x4FA0A8, 0.0)}}};
constexpr RimStops bunker_lip{
    {{0.0, rgb(0x4A4426, 0.75)}, {0.13, rgb(0x7A6034, 0.36)}, {0.6, rgb(0x8A7040, 0.0)}}};

/// The edges of a mesh that have another surface beyond them.
struct Shore {
    std::vector<std::array<std::uint32_t, 2>> edges;
    std::map<std::uint32_t, Vec2> inwards;  ///< By vertex, summed over its edges.
};

Shore shore_of(const Mesh& mesh, SurfaceId surface, const World& world) {
    Shore shore;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::array ends{mesh.indices[i], mesh.indices[i % 3 == 2 ? i - 2 : i + 1]};
        const Vec3 from = mesh.vertices[ends[0]].position;
        const Vec3 to = mesh.vertices[ends[1]].position;
        if (plan(from) == plan(to)) {
            continue;
        }
        const Vec2 outwards = perpendicular(normalize(plan(to - from)));
        const auto beyond = world.ground_near((from + to) / 2.0 + at_height(0.002 * outwards, 0.0));
        if (beyond && beyond->surface != surface && beyond->surface != SurfaceId::water) {
            shore.edges.push_back(ends);
            shore.inwards[ends[0]] -= outwards;
            shore.inwards[ends[1]] -= outwards;
        }
    }
    return shore;
}

}  // namespace

Mesh rim_of(const Mesh& ground, SurfaceId surface, const BakedCourse& course) {
    if (surface != SurfaceId::water && surface != SurfaceId::sand) {
        return {};
    }
    const Shore shore = shore_of(ground, surface, course.world);
    const double size = course.course.kind == CourseKind::minigolf ? 0.125 : 1.0;
    Mesh rim;
    for (const auto& ends : shore.edges) {
        for (const RimStop& stop : surface == SurfaceId::water ? shallows : bunker_lip) {
            for (const std::uint32_t end : ends) {
                const Vec2 way =
                    shore.inwards.at(end) / std::max(length(shore.inwards.at(end)), 1e-3);
                Vec3 point =
                    Vec3{ground.vertices[end].position} + at_height(size * stop.inset * way, 0.0);
                if (const auto floor = course.world.ground_near(point);
                    floor && floor->surface == surface) {
                    point = floor->position;
                }
                rim.vertices.push_back(
                    {.position = point + 0.008 * size * up, .color = stop.color});
            }
            if (const std::size_t last = rim.vertices.size() - 1; stop.inset > 0.0) {
                add_quad(rim, last - 3, last - 2, last, last - 1);
            }
        }
    }
    return rim;
}

}  // namespace lipout
