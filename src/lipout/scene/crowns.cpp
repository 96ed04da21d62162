#include <lipout/scene/crowns.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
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
    const auto middle = static_cast<std::uint32_t>(mesh.vertices.size());
    for (int side = -1; side < sides; ++side) {
        const double angle = 2.0 * pi * side / sides;
        const Vec2 point = side < 0 ? Vec2{} : Vec2{std::cos(angle), std::sin(angle)};
        mesh.vertices.push_back(vertex_at(point));

        if (side >= 0) {
            mesh.indices.insert(mesh.indices.end(),
                                {middle, middle + 1 + side, middle + 1 + (side + 1) % sides});
        }
    }
}

/// A ball of leaves. A round crown is a cluster of them.
struct Bough {
    Vec3 centre{};
    double radius = 0.0;
    bool outer = false;
};

/// Boughs one over another up the middle of a crown that is `aspect` times as tall as wide.
std::vector<Bough> core_boughs(int count, double radius, double aspect) {
    std::vector<Bough> boughs;
    for (int i = 0; i < count; ++i) {
        const double rise =
            count == 1 ? 0.0 : (2.0 * i / (count - 1) - 1.0) * (1.0 - radius / aspect);
        boughs.push_back({rise * up, radius * (1.0 - 0.22 * rise - 0.4 * rise * rise)});
    }
    return boughs;
}

/// Adds boughs evenly over the outside, which narrows towards the top.
void add_shell(std::vector<Bough>& boughs, int count, double radius, double aspect, Rng& rng) {
    const double turn = rng.uniform(0.0, 2.0 * pi);
    for (int i = 0; i < count; ++i) {
        const double rise = 1.0 - 1.8 * (i + 0.3) / count;
        const Vec3 level = heading_vector(turn + golden_angle * i + rng.uniform(-0.35, 0.35));
        const double taper = 1.0 - (0.07 + 0.08 * aspect) * rise;
        const Vec3 way = std::sqrt(1.0 - rise * rise) * taper * level + rise * up;
        const double size = radius * std::sqrt(taper) * rng.uniform(0.85, 1.15);
        boughs.push_back(
            {way * (rng.uniform(0.96, 1.1) - size / Vec3{1.0, aspect, 1.0}), size, true});
    }
}

/// shaders/bough.glsl tells how a bough is stored. A `flat` one has a third of the triangles, but
/// jumps in front of its neighbour where a cone would slide.
MeshPointer bough_mesh(std::span<const Bough> boughs, double aspect, bool flat, Rng rng) {
    // No triangle uses the first two vertices: they make its bounds hold its boughs.
    Mesh mesh{{{.position = Vec3{-1.25}}, {.position = Vec3{1.25}}}};
    for (const Bough& bough : boughs) {
        const double tone = rng.uniform(0.8, 0.88);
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

/// Each level adds smaller boughs to the last, so a crown keeps its shape as it nears.
CrownLevels round_crown(Rng rng, int aspect) {
    const Rng shades = rng;
    const bool tall = aspect > 1;
    const double fullness = tall ? 1.4 : 1.0;
    CrownLevels levels;
    levels[3] = bough_mesh(core_boughs(tall ? 2 * aspect : 1, 1.08, aspect), aspect, true, shades);
    std::vector<Bough> boughs = core_boughs(tall ? 2 * aspect + 1 : 1, 0.74 * fullness, aspect);
    add_shell(boughs, tall ? 0 : 7, 0.52, aspect, rng);
    levels[2] = bough_mesh(boughs, aspect, true, shades);
    add_shell(boughs, 9 + 2 * aspect, 0.36 * fullness, aspect, rng);
    levels[1] = bough_mesh(boughs, aspect, false, shades);
    add_shell(boughs, 22 + 6 * aspect, 0.23 * fullness, aspect, rng);
    levels[0] = bough_mesh(boughs, aspect, false, shades);
    return levels;
}

/// Skirts of branches, one over the other.
MeshPointer conifer_crown(Rng rng, int tiers, int sides) {
    Mesh mesh;
    for (int tier = tiers - 1; tier >= 0; --tier) {
        const double share = 1.0 * tier / tiers;
        const double hem = -1.1 + 1.95 * share;
        const double radius = 1.42 * (1.0 - 0.95 * share) * rng.uniform(0.92, 1.08);
        const double peak = std::min(hem + 0.3 + 2.6 / tiers, 1.04);
        const double turn = rng.uniform(0.0, 2.0 * pi);
        const Color tone = brightened({}, 0.76 + 0.24 * share);
        add_fan(mesh, sides, [&](Vec2 point) {
            const Vec3 outwards = at_height(turned({point.x, -point.y}, turn), 0.0);
            const double height = point == Vec2{} ? peak : hem + rng.uniform(-0.035, 0.035);
            return Vertex{radius * outwards + height * up, normalize(outwards + 0.7 * up), tone,
                          leaf_uv(needle_disc, point)};
        });
    }
    return share(std::move(mesh));
}

/// By `TreeKind`.
std::array<CrownLevels, 4> crowns_of_variant(std::uint64_t variant) {
    const Rng rng{21, variant};
    const CrownLevels round = round_crown(rng, 1);
    return {round,
            {conifer_crown(rng, 12, 8), conifer_crown(rng, 9, 6), conifer_crown(rng, 6, 5),
             conifer_crown(rng, 3, 4)},
            round_crown(rng, 3),
            round};
}

/// One of several unrelated numbers from 0 to 1 that a tree's variety stands for.
double trait(const PlacedTree& tree, double which) {
    return glm::fract(tree.variety * which);
}

}  // namespace

const MeshPointer& crown_mesh(const PlacedTree& tree, CrownDetail detail) {
    static const std::array<std::array<CrownLevels, 4>, crown_variants> crowns{
        crowns_of_variant(0), crowns_of_variant(1), crowns_of_variant(2), crowns_of_variant(3)};
    const auto variant = static_cast<std::size_t>(crown_variants * trait(tree, 97.0));
    return crowns[variant][static_cast<std::size_t>(tree.kind)][static_cast<std::size_t>(detail)];
}

Mat4 world_from_crown(const PlacedTree& tree) {
    // A bush grows from the ground, so its lower third is sunk.
    const double base = tree.kind == TreeKind::bush ? -0.4 * tree.height : tree.crown_base;
    return placement(tree.foot + (tree.height + base) / 2.0 * up, 2.0 * pi * trait(tree, 13.0),
                     {tree.crown_radius, (tree.height - base) / 2.0, tree.crown_radius});
}

Mesh placed_crown(const PlacedTree& tree, CrownDetail detail) {
    Mesh crown = *crown_mesh(tree, detail);
    const Mat4 matrix = world_from_crown(tree);
    const Mat3 turn{Vec3{matrix[0]}, tree.crown_radius * up, Vec3{matrix[2]}};
    Color leaf = leaf_color(tree);
    for (Vertex& vertex : crown.vertices) {
        vertex.position = Vec3{matrix * Vec4{vertex.position, 1.0}};
        vertex.normal = turn * Vec3{vertex.normal};
        leaf.alpha = vertex.color.alpha;
        vertex.color = brightened(leaf, vertex.color.green / 255.0);
    }
    return crown;
}

Color leaf_color(const PlacedTree& tree) {
    constexpr std::array<std::array<Color, 2>, 4> ranges{{{rgb(0x448656), rgb(0x82B24C)},
                                                          {rgb(0x326C5A), rgb(0x4E8856)},
                                                          {rgb(0x589A52), rgb(0x9ABE52)},
                                                          {rgb(0x468650), rgb(0x7CAC4C)}}};
    const auto& range = ranges[static_cast<std::size_t>(tree.kind)];
    const Color green = blend(range[0], range[1], tree.variety * tree.variety);
    // Half of all garden shrubs are in flower, and a few of the wild ones.
    constexpr std::array blossoms{rgb(0xFF8CBE), rgb(0xFFD84E), rgb(0xC496F0), rgb(0xFF7468)};
    if (tree.kind == TreeKind::bush && trait(tree, 571.0) < (tree.height < 1.3 ? 0.5 : 0.05)) {
        return blend(green, blossoms[static_cast<std::size_t>(4.0 * trait(tree, 211.0))],
                     tree.height < 1.3 ? 0.9 : 0.6);
    }
    const bool turning = tree.kind == TreeKind::broadleaf && trait(tree, 571.0) < 0.04;
    return turning ? blend(green, rgb(0xF0B444), 0.6) : green;
}

}  // namespace lipout
