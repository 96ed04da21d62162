#include <lipout/scene/rims.hpp>

#include <lipout/scene/modelling.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace lipout {
namespace {

/// The stain of a rim so many metres in from the edge.
struct RimStop {
    double inset = 0.0;
    Color color;
};

constexpr Color unstained = rgb(0x808080);

std::span<const RimStop> rim_stops(SurfaceId surface) {
    static constexpr auto shore = std::to_array<RimStop>({{-1.3, unstained},
                                                          {-0.45, rgb(0x6A6864)},
                                                          {-0.02, rgb(0x504840)},
                                                          {0.05, rgb(0xC4B090)},
                                                          {0.9, rgb(0xA8A490)},
                                                          {2.8, unstained}});
    static constexpr auto lip = std::to_array<RimStop>({{-0.5, unstained},
                                                        {-0.04, rgb(0x62665E)},
                                                        {0.02, rgb(0x342E22)},
                                                        {0.16, rgb(0x665E52)},
                                                        {0.42, unstained}});
    static constexpr auto first_cut = std::to_array<RimStop>({{-1.6, unstained},
                                                              {-1.45, rgb(0x908D88)},
                                                              {-0.75, rgb(0x908D88)},
                                                              {-0.02, rgb(0x908D88)}});
    switch (surface) {
        case SurfaceId::water:
            return shore;
        case SurfaceId::sand:
            return lip;
        case SurfaceId::fairway:
        case SurfaceId::fringe:
            return first_cut;
        default:
            return {};
    }
}

/// Whether the rim of a surface reaches onto the one `beyond` it.
bool has_rim_on(SurfaceId surface, SurfaceId beyond) {
    const bool is_hazard = surface == SurfaceId::water || surface == SurfaceId::sand;
    return is_hazard ? beyond != surface && beyond != SurfaceId::water : beyond == SurfaceId::rough;
}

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
        if (beyond && has_rim_on(surface, beyond->surface)) {
            shore.edges.push_back(ends);
            shore.inwards[ends[0]] -= outwards;
            shore.inwards[ends[1]] -= outwards;
        }
    }
    return shore;
}

}  // namespace

Mesh rim_of(const Mesh& ground, SurfaceId surface, const BakedCourse& course) {
    const std::span<const RimStop> stops = rim_stops(surface);
    if (stops.empty() || (course.course.terrain && stops.back().inset < 0.0)) {
        return {};
    }
    const Shore shore = shore_of(ground, surface, course.world);
    const double size = course.course.kind == CourseKind::minigolf ? 0.125 : 1.0;
    Mesh rim;
    std::map<std::uint32_t, std::size_t> first_of;  // The rim's vertices for each of the shore's.
    for (const auto& [end, sum] : shore.inwards) {
        first_of[end] = rim.vertices.size();
        for (const RimStop& stop : stops) {
            const Vec3 point =
                Vec3{ground.vertices[end].position} +
                at_height(size * stop.inset * sum / std::max(length(sum), 1e-3), 0.0);
            const auto floor = course.world.ground_near(point);
            const bool belongs = floor && (stop.inset > 0.0 ? floor->surface == surface
                                                            : has_rim_on(surface, floor->surface));
            // The ground bulges between the points of a wide band.
            const double lift =
                size * (stop.inset < -0.1 || (surface == SurfaceId::sand && stop.inset > 0.1)
                            ? 0.03
                            : 0.01);
            rim.vertices.push_back(
                {.position = (belongs ? floor->position : point) + lift * up,
                 .color = belongs || std::abs(stop.inset) < 0.1 ? stop.color : unstained});
        }
    }
    for (const auto& [from, to] : shore.edges) {
        for (std::size_t stop = 1; stop < stops.size(); ++stop) {
            add_quad(rim, first_of[from] + stop - 1, first_of[to] + stop - 1, first_of[to] + stop,
                     first_of[from] + stop);
        }
    }
    return rim;
}

}  // namespace lipout
