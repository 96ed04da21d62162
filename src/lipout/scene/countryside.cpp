#include <lipout/scene/countryside.hpp>

#include <lipout/core/noise.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/course/trees.hpp>
#include <lipout/scene/horizon.hpp>
#include <lipout/scene/landmarks.hpp>
#include <lipout/scene/modelling.hpp>
#include <lipout/scene/palette.hpp>
#include <lipout/scene/terrain_edge.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <utility>

namespace lipout {
namespace {

constexpr int spokes_a_sector = 32;

/// The land between two rings, from one spoke on. The inmost ring is the ground's own border, so no
/// crack can open there.
Mesh land_sector(const Mesh& land, std::span<const Vec3> border, std::span<const Spoke> spokes,
                 int first_spoke, std::size_t first_ring, std::size_t last_ring) {
    const std::size_t rings = last_ring - first_ring + 1;
    Mesh mesh;
    for (int spoke = first_spoke; spoke <= first_spoke + spokes_a_sector; ++spoke) {
        const Vertex* start = &land.vertices[land_index(spoke, first_ring)];
        const auto added = mesh.vertices.insert(mesh.vertices.end(), start, start + rings);
        if (first_ring == 0) {
            added->position = border[spokes[spoke % land_spokes].corner];
        }
    }
    for (int i = 0; i < spokes_a_sector; ++i) {
        const int spoke = first_spoke + i;
        const std::size_t here = i * rings;
        const std::size_t next = here + rings;
        const std::size_t end = spoke + 1 < land_spokes ? spokes[spoke + 1].corner : border.size();
        std::size_t last = here;
        for (std::size_t corner = spokes[spoke].corner + 1; first_ring == 0 && corner < end;
             ++corner) {
            Vertex vertex = mesh.vertices[here];
            vertex.position = border[corner];
            const std::size_t added = mesh.vertices.size();
            mesh.vertices.push_back(vertex);
            add_triangle(mesh, std::exchange(last, added), added, here + 1);
        }
        add_quad(mesh, here + 1, last, next, next + 1);
        for (std::size_t ring = 2; ring < rings; ++ring) {
            add_quad(mesh, here + ring - 1, next + ring - 1, next + ring, here + ring);
        }
    }
    return mesh;
}

/// Level water from the border of the ground out to the horizon.
Instance sea_round(std::span<const Vec3> border, Vec3 centre, double level, double scale,
                   Climate climate) {
    const SurfaceLook look = look_of(SurfaceId::water, climate);
    Mesh mesh;
    for (std::size_t i = 0; i < border.size(); ++i) {
        const Vec2 shore = plan(border[i]);
        for (const Vec2 point : {shore, shore + 6e4 * scale * normalize(shore - plan(centre))}) {
            mesh.vertices.push_back({.position = at_height(point, level), .color = look.color});
        }
        const std::size_t next = (i + 1) % border.size();
        add_quad(mesh, 2 * i, 2 * next, 2 * next + 1, 2 * i + 1);
    }
    return {.mesh = share(std::move(mesh)), .material = {.finish = look.finish}};
}

/// Here and there, where the land lies well under the sea.
std::vector<Instance> yachts_over(const Mesh& land, double sea_level) {
    Rng rng{12};
    std::vector<Instance> yachts;
    for (int spoke = 0; spoke < land_spokes; spoke += 14 + rng.below(16)) {
        const Vec3 bed = land.vertices[land_index(spoke, 5 + rng.below(6))].position;
        if (bed.y < sea_level - 1.5) {
            yachts.push_back(yacht_at(at_height(plan(bed), sea_level), rng.uniform(0.0, 2.0 * pi)));
        }
    }
    return yachts;
}

Tree wild_tree(Vec2 position, bool conifer, Rng& rng) {
    if (rng.uniform() < 0.15) {
        return {position, TreeKind::bush, rng.uniform(2.0, 4.0)};
    }
    return {position, conifer ? TreeKind::conifer : TreeKind::broadleaf,
            rng.uniform(11.0, conifer ? 21.0 : 18.0)};
}

/// Clumps of trees in a belt round the ground.
std::vector<PlacedTree> wild_trees(const Land& land, const Mesh& mesh, const BakedCourse& course,
                                   double scale) {
    const Box3& ground = course.bounds;
    const double girth = 2.0 * (ground.size().x + ground.size().z);
    const int tries = static_cast<int>(std::min(700.0 + 0.8 * girth, 3200.0));
    const double nearest = ground.size().x < 60.0 ? 2.6 : 1.3;  // In rings.
    Rng rng{31};
    std::vector<PlacedTree> trees;
    for (int i = 0; i < tries; ++i) {
        const double along = rng.uniform(0.0, land_spokes);
        const double out = rng.uniform(nearest, scale > 2.0 ? 3.5 : 6.5);
        const auto row_at = [&](int spoke) {
            const std::size_t index = land_index(spoke, static_cast<std::size_t>(out));
            return mix(Vec3{mesh.vertices[index].position}, Vec3{mesh.vertices[index + 1].position},
                       glm::fract(out));
        };
        const int spoke = static_cast<int>(along);
        const Vec3 foot = mix(row_at(spoke), row_at(spoke + 1), glm::fract(along));
        const bool crowded = std::ranges::any_of(trees, [&](const PlacedTree& tree) {
            return std::abs(tree.foot.x - foot.x) + std::abs(tree.foot.z - foot.z) < 7.0;
        });
        const bool dry = foot.y > land.sea_level().value_or(-HUGE_VAL) + 1.0;
        if (dry && !crowded && land.woodiness(plan(foot)) > 0.0) {
            const bool conifer = value_noise(plan(foot) / 70.0, 5) + rng.uniform(-0.6, 0.6) > 0.1;
            if (const auto tree = grown_wild(wild_tree(plan(foot), conifer, rng), foot.y - 0.3,
                                             course.course.climate)) {
                trees.push_back(*tree);
            }
        }
    }
    return trees;
}

/// Adds a level lawn under ground with no clear edge, and banks down to it. Returns its border.
std::vector<Vec3> lay_lawn(Countryside& countryside, const BakedCourse& course,
                           const GroundView& ground) {
    const Vec3 margin = 0.02 * course.bounds.size() + 0.5;
    const Vec3 low = course.bounds.low - margin;
    const Vec3 high = course.bounds.high + margin;
    const double floor = course.bounds.low.y - 0.01 * countryside.scale;
    std::vector<Vec3> border{{low.x, floor, low.z},
                             {low.x, floor, high.z},
                             {high.x, floor, high.z},
                             {high.x, floor, low.z}};
    Mesh lawn{.indices = {0, 1, 2, 0, 2, 3}};
    for (const Vec3 corner : border) {
        lawn.vertices.push_back(
            {.position = corner,
             .color = turf_color(look_of(SurfaceId::rough, course.course.climate))});
    }
    countryside.land.push_back(
        {.mesh = share(terrain_banks(course.world, ground.outlines(), floor))});
    countryside.land.push_back(
        {.mesh = share(std::move(lawn)), .material = {.finish = Finish::wild}});
    return border;
}

}  // namespace

bool has_same_surroundings(const BakedCourse& a, const BakedCourse& b) {
    return a.bounds == b.bounds && a.border == b.border && a.course.seed == b.course.seed &&
           a.course.climate == b.course.climate &&
           a.course.ground.surface == b.course.ground.surface &&
           a.course.terrain == b.course.terrain;
}

Countryside countryside_of(const BakedCourse& course, const GroundView& ground) {
    Countryside result;
    const Climate climate = course.course.climate;
    const Box3 box = course.bounds;
    result.scale =
        std::max({box.size().x / 1500.0, box.size().z / 1500.0, box.size().y / 200.0, 1.0});

    std::vector<Vec3> border = course.border.empty() ? terrain_border(course) : course.border;
    if (border.empty()) {
        border = lay_lawn(result, course, ground);
    }
    std::vector<Vec2> ring(border.size());
    std::ranges::transform(border, ring.begin(), plan);
    if (signed_area(ring) < 0.0) {
        std::ranges::reverse(border);
    }
    const std::vector<Spoke> spokes = spokes_round(border, polyline_length(ring, true));
    const Land land{spokes, course, result.scale};
    const Mesh mesh = land.mesh();
    const auto add_belt = [&](std::size_t first_ring, std::size_t last_ring, Finish finish) {
        for (int spoke = 0; spoke < land_spokes; spoke += spokes_a_sector) {
            result.land.push_back(
                {.mesh = share(land_sector(mesh, border, spokes, spoke, first_ring, last_ring)),
                 .material = {.finish = finish}});
        }
    };
    add_belt(0, last_near_ring, Finish::wild);
    add_belt(last_near_ring, land_rings.size() - 1, Finish::distant);
    if (const auto level = land.sea_level()) {
        result.land.push_back(sea_round(border, box.centre(), *level, result.scale, climate));
        std::ranges::copy(yachts_over(mesh, *level), std::back_inserter(result.land));
    }
    if (climate == Climate::parkland) {
        std::ranges::copy(balloons_round(box), std::back_inserter(result.land));
    }
    result.trees = wild_trees(land, mesh, course, result.scale);
    return result;
}

}  // namespace lipout
