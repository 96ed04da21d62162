#include <lipout/scene/crowns.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/course/trees.hpp>
#include <lipout/scene/leaves.hpp>
#include <lipout/scene/palette.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace lipout {
namespace {

constexpr int crown_variants = 4;
using CrownLevels = std::array<MeshPointer, 4>;  // By CrownDetail.

/// Adds a fan of triangles over the unit disc. `vertex_at` is given its middle, and then its rim.
template <typename VertexAt>
void add_fan(Mesh& mesh, int sides, const VertexAt& vertex_at) {
    const std::size_t middle = mesh.vertices.size();
    for (int side = -1; side < sides; ++side) {
        const double angle = 2.0 * pi * side / sides;
        const Vec2 point = side < 0 ? Vec2{} : Vec2{std::cos(angle), std::sin(angle)};
        mesh.vertices.push_back(vertex_at(point));

        if (side >= 0) {
            add_triangle(mesh, middle, middle + 1 + side, middle + 1 + (side + 1) % sides);
        }
    }
}

/// A ball of leaves. A round crown is a cluster of them.
struct Bough {
    Vec3 centre{};
    double radius = 0.0;
    double tone = 1.0;  ///< Below 1 in the shade of the rest.
    bool outer = false;
};

/// How a round crown is built: of lobes, each on a limb, about a dark heart.
struct CrownHabit {
    double aspect = 1.0;  ///< Its height over its width.
    int lobes = 0;
    double lobe = 0.0;  ///< Radii, as shares of the crown's.
    double heart = 0.0;
};

/// By `TreeForm`; those with no lobes are built otherwise.
constexpr std::array<CrownHabit, 9> crown_habits{{{1.05, 9, 0.47, 0.6},
                                                  {},
                                                  {3.1, 13, 0.78, 0.8},
                                                  {0.95, 7, 0.52, 0.8},
                                                  {0.95, 7, 0.45, 0.3},
                                                  {1.5, 10, 0.48, 0.4},
                                                  {},
                                                  {},
                                                  {0.65, 9, 0.42, 0.6}}};

/// Boughs one over another up the middle of a crown that is `aspect` times as tall as wide.
std::vector<Bough> core_boughs(double radius, double aspect, double tone) {
    const int count = aspect > 1.3 ? static_cast<int>(std::lround(1.6 * aspect)) : 1;
    std::vector<Bough> boughs;
    for (int i = 0; i < count; ++i) {
        const double rise =
            count == 1 ? 0.0 : (2.0 * i / (count - 1) - 1.0) * (0.9 - radius / aspect);
        boughs.push_back({rise * up, radius * (1.0 - 0.22 * rise - 0.4 * rise * rise), tone});
    }
    return boughs;
}

/// Unevenly over the outside, which narrows towards the top.
std::vector<Bough> lobes_of(const CrownHabit& habit, Rng rng) {
    const double turn = rng.uniform(0.0, 2.0 * pi);
    std::vector<Bough> lobes;
    for (int i = 0; i < habit.lobes; ++i) {
        const double rise = 1.0 - 1.75 * (i + 0.3) / habit.lobes;
        const Vec3 level = heading_vector(turn + golden_angle * i + rng.uniform(-0.45, 0.45));
        const double taper = 1.0 - (0.05 + 0.07 * habit.aspect) * rise;
        const Vec3 way = std::sqrt(1.0 - rise * rise) * taper * level + rise * up;
        const double size = habit.lobe * taper * rng.uniform(0.78, 1.18);
        lobes.push_back(
            {way * (rng.uniform(0.95, 1.12) - 0.85 * size / Vec3{1.0, habit.aspect, 1.0}), size,
             rng.uniform(0.9, 1.06)});
    }
    return lobes;
}

/// Adds smaller boughs on the outside of each lobe, at a `share` of its radius.
void add_sprays(std::vector<Bough>& boughs, std::span<const Bough> lobes, int each, double share,
                double aspect, Rng& rng) {
    for (const Bough& lobe : lobes) {
        for (int i = 0; i < each; ++i) {
            const Vec3 way = normalize(
                0.55 * normalize(lobe.centre) +
                Vec3{rng.uniform(-1.0, 1.0), rng.uniform(-0.5, 0.7), rng.uniform(-1.0, 1.0)});
            boughs.push_back(
                {lobe.centre + (1.12 - share) * lobe.radius * way / Vec3{1.0, aspect, 1.0},
                 share * lobe.radius * rng.uniform(0.85, 1.15), lobe.tone * (1.0 + 0.1 * way.y),
                 true});
        }
    }
}

/// shaders/bough.glsl tells how a bough is stored. A `flat` one has a third of the triangles, but
/// jumps in front of its neighbour where a cone would slide.
MeshPointer bough_mesh(std::span<const Bough> boughs, double aspect, bool flat, Rng rng) {
    // No triangle uses the first two vertices: they make its bounds hold its boughs.
    Mesh mesh{{{.position = Vec3{-1.25}}, {.position = Vec3{1.25}}}};
    for (const Bough& bough : boughs) {
        const double tone = bough.tone * rng.uniform(0.8, 0.86);
        const int disc = rng.below(leaf_discs);
        const Vec3 outwards = normalize(bough.centre / Vec3{1.0, aspect, 1.0} + 0.15 * up);
        const auto vertex_at = [&](Vec2 point) {  // Darker low down, in the shade of the rest.
            const double light = tone + 0.15 * (bough.centre.y + point.y * bough.radius / aspect);
            return Vertex{bough.centre, bough.radius * outwards,
                          faded(brightened({}, light), bough.outer ? 0.25 : 0.0),
                          leaf_uv(disc, point)};
        };
        if (flat) {
            const std::size_t first = mesh.vertices.size();
            for (const Vec2 corner : {Vec2{-1.0, -1.0}, {1.0, -1.0}, {1.0, 1.0}, {-1.0, 1.0}}) {
                mesh.vertices.push_back(vertex_at(leaf_reach * corner));
            }
            add_quad(mesh, first, first + 1, first + 2, first + 3);
        } else {
            add_fan(mesh, 6, vertex_at);
        }
    }
    return share(std::move(mesh));
}

/// Each level breaks the lobes of the last into smaller boughs, so a crown keeps its shape as it
/// nears, and the sky begins to show through it.
CrownLevels round_crown(Rng rng, const CrownHabit& habit) {
    const Rng shades = rng;
    const double aspect = habit.aspect;
    std::vector<Bough> lobes = lobes_of(habit, rng);
    std::vector<Bough> boughs = core_boughs(habit.heart, aspect, 0.62);
    CrownLevels levels;
    levels[3] =
        bough_mesh(core_boughs(1.2 * std::min(aspect, 1.0), aspect, 0.95), aspect, true, shades);
    const auto first_lobe = std::ssize(boughs);
    for (Bough lobe : lobes) {
        lobe.radius *= 1.2;
        boughs.push_back(lobe);
    }
    levels[2] = bough_mesh(boughs, aspect, true, shades);
    std::for_each(boughs.begin() + first_lobe, boughs.end(), [](Bough& lobe) {
        lobe.radius *= 0.78;
        lobe.tone *= 0.86;
    });
    add_sprays(boughs, lobes, 2, 0.68, aspect, rng);
    levels[1] = bough_mesh(boughs, aspect, false, shades);
    add_sprays(boughs, lobes, 4, 0.45, aspect, rng);
    levels[0] = bough_mesh(boughs, aspect, false, shades);
    return levels;
}

/// Skirts of branches, one over the other.
MeshPointer conifer_crown(Rng rng, int tiers, int sides) {
    Mesh mesh;
    for (int tier = tiers - 1; tier >= 0; --tier) {
        const double share = 1.0 * tier / tiers;
        const double hem = -1.1 + 1.95 * share;
        const double radius = 1.42 * (1.0 - 0.95 * share) * rng.uniform(0.8, 1.12);
        const double peak = std::min(hem + 0.16 + 2.6 / tiers, 1.04);
        const double turn = rng.uniform(0.0, 2.0 * pi);
        const Color tone = brightened({}, (0.76 + 0.22 * share) * rng.uniform(0.9, 1.04));
        add_fan(mesh, sides, [&](Vec2 point) {
            const Vec3 outwards = at_height(turned({point.x, -point.y}, turn), 0.0);
            const double height = point == Vec2{} ? peak : hem + rng.uniform(-0.07, 0.07);
            return Vertex{radius * rng.uniform(0.8, 1.15) * outwards + height * up,
                          normalize(outwards + 0.7 * up),
                          point == Vec2{} ? brightened(tone, 0.7) : tone,
                          leaf_uv(needle_disc, point)};
        });
    }
    return share(std::move(mesh));
}

/// Fronds that rise from the heart and arch over. Each has both its faces.
MeshPointer palm_crown(Rng rng, int fronds, int steps) {
    Mesh mesh;
    for (int frond = 0; frond < fronds; ++frond) {
        const double age = (frond + 0.5) / fronds;
        const Vec3 out = heading_vector(golden_angle * frond + rng.uniform(-0.2, 0.2));
        const double pitch = glm::mix(1.35, -0.25, age) + rng.uniform(-0.1, 0.1);
        const Vec3 aside = (0.16 + 0.9 / fronds) * cross(out, up);
        const Color tone = brightened({}, 1.0 - 0.3 * age);
        for (int step = 0; step <= steps; ++step) {
            const double along = 1.0 * step / steps;
            const Vec3 rib = 1.12 * along * std::cos(0.85 * pitch) * out +
                             (1.55 * along * std::sin(pitch) - 0.62 * along * along) * up;
            for (const double side : {-1.0, 0.0, 1.0}) {
                mesh.vertices.push_back(
                    {rib + side * aside - 0.15 * std::abs(side) * up,
                     normalize(up + 0.9 * along * out + 3.0 * side * aside), tone,
                     leaf_uv(frond_disc, leaf_reach * Vec2{2.0 * along - 1.0, side})});
                if (const std::size_t last = mesh.vertices.size() - 1; step > 0 && side > -1.0) {
                    add_quad(mesh, last, last - 1, last - 4, last - 3);
                    add_quad(mesh, last, last - 3, last - 4, last - 1);
                }
            }
        }
    }
    return share(std::move(mesh));
}

Rng rng_of_variant(std::size_t variant) {
    return Rng{21, variant};
}

CrownLevels crown_of(TreeForm form, std::size_t variant) {
    const Rng rng = rng_of_variant(variant);
    switch (form) {
        case TreeForm::spruce:
            return {conifer_crown(rng, 16, 9), conifer_crown(rng, 10, 6), conifer_crown(rng, 6, 5),
                    conifer_crown(rng, 3, 4)};
        case TreeForm::palm:
            return {palm_crown(rng, 22, 5), palm_crown(rng, 18, 3), palm_crown(rng, 11, 2),
                    palm_crown(rng, 6, 1)};
        case TreeForm::cactus: {
            const MeshPointer none = share({});
            return {none, none, none, none};
        }
        default:
            return round_crown(rng, crown_habits[static_cast<std::size_t>(form)]);
    }
}

std::size_t variant_of(const PlacedTree& tree) {
    return static_cast<std::size_t>(crown_variants * trait(tree, 97.0));
}

}  // namespace

const MeshPointer& crown_mesh(const PlacedTree& tree, CrownDetail detail) {
    static const auto crowns = [] {
        std::array<CrownLevels, crown_habits.size() * crown_variants> all;
        for (std::size_t index = 0; index < all.size(); ++index) {
            all[index] =
                crown_of(static_cast<TreeForm>(index / crown_variants), index % crown_variants);
        }
        return all;
    }();
    return crowns[static_cast<std::size_t>(tree.form) * crown_variants + variant_of(tree)]
                 [static_cast<std::size_t>(detail)];
}

Mat4 world_from_crown(const PlacedTree& tree) {
    // A bush grows from the ground, so its lower third is sunk.
    const double base = tree.crown_base == 0.0 ? -0.4 * tree.height : tree.crown_base;
    return placement(tree.foot + (tree.height + base) / 2.0 * up, 2.0 * pi * trait(tree, 13.0),
                     {tree.crown_radius, (tree.height - base) / 2.0, tree.crown_radius});
}

Mesh placed_crown(const PlacedTree& tree, CrownDetail detail) {
    Mesh crown = *crown_mesh(tree, detail);
    const Mat4 matrix = world_from_crown(tree);
    const Mat3 turn{Vec3{matrix[0]}, tree.crown_radius * up, Vec3{matrix[2]}};
    Color leaf = tree.color;
    for (Vertex& vertex : crown.vertices) {
        vertex.position = Vec3{matrix * Vec4{vertex.position, 1.0}};
        vertex.normal = turn * Vec3{vertex.normal};
        leaf.alpha = vertex.color.alpha;
        vertex.color = brightened(leaf, vertex.color.green / 255.0);
    }
    return crown;
}

std::vector<Vec3> limb_ends(const PlacedTree& tree) {
    const Mat4 matrix = world_from_crown(tree);
    std::vector<Vec3> ends;
    for (const Bough& lobe : lobes_of(crown_habits[static_cast<std::size_t>(tree.form)],
                                      rng_of_variant(variant_of(tree)))) {
        ends.emplace_back(matrix * Vec4{lobe.centre, 1.0});
    }
    return ends;
}

}  // namespace lipout
