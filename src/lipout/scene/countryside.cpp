#include <lipout/scene/countryside.hpp>

#include <lipout/core/noise.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/mesh/normals.hpp>
#include <lipout/scene/landmarks.hpp>
#include <lipout/scene/modelling.hpp>
#include <lipout/scene/palette.hpp>
#include <lipout/scene/terrain_edge.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <utility>

namespace lipout {
namespace {

constexpr int land_spokes = 192;
constexpr int spokes_a_sector = 16;

/// Metres out from the edge, at a scale of 1.
constexpr std::array land_rings{0.0,    6.0,    16.0,   32.0,   55.0,   85.0,   125.0,
                                175.0,  240.0,  320.0,  420.0,  560.0,  750.0,  950.0,
                                1150.0, 1450.0, 2100.0, 2700.0, 3300.0, 4200.0, 12e3};

constexpr std::size_t last_near_ring = 7;  // Trees and their shadows end here.

struct HillBand {
    double distance = 0.0;
    double height = 0.0;
};
constexpr std::array<HillBand, 3> hill_bands{{{420.0, 44.0}, {1150.0, 150.0}, {3300.0, 540.0}}};

/// Where a spoke of the land leaves the edge of the ground.
struct Spoke {
    Vec3 start{};
    std::size_t corner = 0;  ///< The last vertex of the edge before it.
};

/// Evenly spaced round a border that runs clockwise seen from above.
std::vector<Spoke> spokes_round(std::span<const Vec3> border, double girth) {
    std::vector<Spoke> spokes;
    double travelled = 0.0;
    for (std::size_t i = 0; i < border.size(); ++i) {
        const Vec3 from = border[i];
        const Vec3 to = border[(i + 1) % border.size()];
        const double stretch = distance(plan(from), plan(to));
        const auto next = [&] { return girth * static_cast<double>(spokes.size()) / land_spokes; };
        while (next() < travelled + stretch && spokes.size() < land_spokes) {
            spokes.push_back({mix(from, to, (next() - travelled) / stretch), i});
        }
        travelled += stretch;
    }
    return spokes;
}

/// The shape and colour of the land.
class Land {
public:
    Land(std::span<const Spoke> spokes, const BakedCourse& course, double scale)
        : centre_(plan(course.bounds.centre())), scale_(scale), seed_(course.course.seed) {
        for (const Spoke& spoke : spokes) {
            starts_.push_back(spoke.start);
            heights_.push_back(spoke.start.y);
            level_ += spoke.start.y / land_spokes;
            const auto ground = course.world.ground_at(mix(plan(spoke.start), centre_, 1e-3));
            const bool wet = ground && ground->surface == SurfaceId::water;
            wet_.push_back(wet ? 1.0 : 0.0);
            sea_level_ = wet ? std::min(spoke.start.y, sea_level_.value_or(HUGE_VAL)) : sea_level_;
        }
    }

    [[nodiscard]] Vertex vertex(int spoke, std::size_t ring) const {
        const Vec3 start = starts_[spoke % land_spokes];
        const double out = land_rings[ring];
        const Vec2 point = plan(start) + out * scale_ * normalize(plan(start) - centre_);
        const Vec2 place = (point - centre_) / scale_;
        double hills = 3.0 * glm::smoothstep(20.0, 120.0, out) * value_noise(place / 90.0, seed_);
        for (const HillBand& band : hill_bands) {
            const double across = (out / band.distance - 1.0) / 0.42;
            const double crest =
                0.62 + 0.75 * fractal_noise(place / (0.3 * band.distance), seed_ + 7, 4);
            hills +=
                band.height * crest * std::exp(-across * across) * glm::smoothstep(0.0, 200.0, out);
        }
        double height = hills * scale_ + glm::mix(spread(heights_, spoke, out), level_,
                                                  glm::smoothstep(0.0, 420.0, out));
        if (sea_level_ && ring > 0) {  // Where the ground ends in water, the land stays under it.
            // Far out, the highest of the hills stay as islands.
            const double islands =
                glm::smoothstep(1500.0, 2100.0, out) * scale_ *
                (0.4 * hills - 110.0 + 130.0 * value_noise(place / 1500.0, seed_ + 4));
            height = glm::mix(std::max(height, *sea_level_ + 0.3),
                              *sea_level_ - 1.0 - 0.01 * out + islands,
                              glm::smoothstep(0.0, 0.6, spread(wet_, spoke, out)));
        }

        const Color meadow = blend(
            wild_color(look_of(SurfaceId::rough), point, up), rgb(0x6E9446),
            glm::smoothstep(0.0, 60.0, out) * (0.5 + 0.5 * value_noise(place / 130.0, seed_ + 2)));
        const double wooded =
            std::max(glm::smoothstep(-0.1, 0.2, woodiness(point)) * glm::smoothstep(6.0, 60.0, out),
                     0.9 * glm::smoothstep(300.0, 950.0, out));
        return {.position = at_height(point, height),
                .color = blend(meadow, rgb(0x285446), wooded)};
    }

    /// None unless water reaches the edge of the ground.
    [[nodiscard]] std::optional<double> sea_level() const { return sea_level_; }

    /// Trees grow where this is above 0.
    [[nodiscard]] double woodiness(Vec2 point) const {
        return 0.12 + fractal_noise((point - centre_) / (110.0 * scale_), seed_ + 3, 2);
    }

private:
    /// A value of the edge, averaged over more spokes further out so that it leaves no ridges.
    [[nodiscard]] static double spread(std::span<const double> values, int spoke, double out) {
        const int reach = std::min(static_cast<int>(out / 10.0), land_spokes / 8);
        double sum = 0.0;
        for (int offset = -reach; offset <= reach; ++offset) {
            sum += values[(spoke + offset + land_spokes) % land_spokes];
        }
        return sum / (2 * reach + 1);
    }

    Vec2 centre_;
    double scale_;
    std::uint64_t seed_;
    double level_ = 0.0;
    std::optional<double> sea_level_;
    std::vector<Vec3> starts_;  // This and the next two are by spoke.
    std::vector<double> heights_;
    std::vector<double> wet_;
};

std::size_t land_index(int spoke, std::size_t ring) {
    return (spoke % land_spokes) * land_rings.size() + ring;
}

/// All the land as one mesh, whose triangles come spoke after spoke.
Mesh land_mesh(const Land& land) {
    Mesh mesh;
    for (int spoke = 0; spoke < land_spokes; ++spoke) {
        for (std::size_t ring = 0; ring < land_rings.size(); ++ring) {
            mesh.vertices.push_back(land.vertex(spoke, ring));
            if (ring > 0) {
                add_quad(mesh, land_index(spoke, ring - 1), land_index(spoke + 1, ring - 1),
                         land_index(spoke + 1, ring), land_index(spoke, ring));
            }
        }
    }
    return with_smooth_normals(std::move(mesh));
}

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
        const auto here = static_cast<std::uint32_t>(i * rings);
        const auto next = static_cast<std::uint32_t>(here + rings);
        const std::size_t end = spoke + 1 < land_spokes ? spokes[spoke + 1].corner : border.size();
        std::uint32_t last = here;
        for (std::size_t corner = spokes[spoke].corner + 1; first_ring == 0 && corner < end;
             ++corner) {
            Vertex vertex = mesh.vertices[here];
            vertex.position = border[corner];
            const auto added = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(vertex);
            mesh.indices.insert(mesh.indices.end(), {std::exchange(last, added), added, here + 1});
        }
        add_quad(mesh, here + 1, last, next, next + 1);
        for (std::size_t ring = 2; ring < rings; ++ring) {
            add_quad(mesh, here + ring - 1, next + ring - 1, next + ring, here + ring);
        }
    }
    return mesh;
}

/// Level water from the border of the ground out to the horizon.
Instance sea_round(std::span<const Vec3> border, Vec3 centre, double level, double scale) {
    const SurfaceLook& look = look_of(SurfaceId::water);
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
    for (int spoke = 0; spoke < land_spokes; spoke += 7 + rng.below(8)) {
        const Vec3 bed = land.vertices[land_index(spoke, 5 + rng.below(6))].position;
        if (bed.y < sea_level - 1.5) {
            yachts.push_back(yacht_at(at_height(plan(bed), sea_level), rng.uniform(0.0, 2.0 * pi)));
        }
    }
    return yachts;
}

PlacedTree wild_tree(Vec3 foot, bool conifer, Rng& rng) {
    const bool bush = rng.uniform() < 0.15;
    const double height = bush ? rng.uniform(2.0, 4.0) : rng.uniform(10.0, conifer ? 21.0 : 17.0);
    const TreeKind tall_kind = conifer ? TreeKind::conifer : TreeKind::broadleaf;
    return {.foot = foot,
            .kind = bush ? TreeKind::bush : tall_kind,
            .height = height,
            .crown_base = bush ? 0.0 : 0.13 * height,
            .crown_radius = height * (bush      ? 0.9
                                      : conifer ? 0.23
                                                : rng.uniform(0.36, 0.46)),
            .trunk_radius = bush ? 0.0 : 0.02 * height,
            .variety = rng.uniform()};
}

/// Clumps of trees in a belt round the ground.
std::vector<PlacedTree> wild_trees(const Land& land, const Mesh& mesh, const Box3& ground,
                                   double scale) {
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
            trees.push_back(wild_tree(foot - 0.3 * up, conifer, rng));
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
            {.position = corner, .color = wild_color(look_of(SurfaceId::rough), plan(corner), up)});
    }
    countryside.land.push_back(
        {.mesh = share(terrain_banks(course.world, ground.outlines(), floor))});
    countryside.land.push_back(
        {.mesh = share(std::move(lawn)), .material = {.finish = Finish::turf}});
    return border;
}

}  // namespace

bool has_same_surroundings(const BakedCourse& a, const BakedCourse& b) {
    return a.bounds == b.bounds && a.border == b.border && a.course.seed == b.course.seed &&
           a.course.ground.surface == b.course.ground.surface &&
           a.course.terrain == b.course.terrain;
}

Countryside countryside_of(const BakedCourse& course, const GroundView& ground) {
    Countryside result;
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
    const Mesh mesh = land_mesh(land);
    const auto add_belt = [&](std::size_t first_ring, std::size_t last_ring, Finish finish) {
        for (int spoke = 0; spoke < land_spokes; spoke += spokes_a_sector) {
            result.land.push_back(
                {.mesh = share(land_sector(mesh, border, spokes, spoke, first_ring, last_ring)),
                 .material = {.finish = finish}});
        }
    };
    add_belt(0, last_near_ring, Finish::turf);
    add_belt(last_near_ring, land_rings.size() - 1, Finish::distant);
    if (const auto level = land.sea_level()) {
        result.land.push_back(sea_round(border, box.centre(), *level, result.scale));
        std::ranges::copy(yachts_over(mesh, *level), std::back_inserter(result.land));
    }
    std::ranges::copy(balloons_round(box), std::back_inserter(result.land));
    result.trees = wild_trees(land, mesh, box, result.scale);
    return result;
}

}  // namespace lipout
