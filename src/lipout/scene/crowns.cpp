#include <lipout/scene/crowns.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/scene/leaves.hpp>
#include <lipout/scene/palette.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>

namespace lipout {
namespace {

constexpr int crown_variants = 4;
using CrownLevels = std::array<MeshPointer, 4>;  // By CrownDetail.

/// Adds a fan of triangles over a disc of the leaves' picture. `vertex_at` is given points of the
/// unit disc: its middle, and then its rim.
template <typename VertexAt>
void add_fan(Mesh& mesh, int disc, int sides, const VertexAt& vertex_at) {
    const auto middle = static_cast<std::uint32_t>(mesh.vertices.size());
    for (int side = -1; side < sides; ++side) {
        const double angle = 2.0 * pi * side / sides;
        const Vec2 point = side < 0 ? Vec2{} : Vec2{std::cos(angle), std::sin(angle)};
        mesh.vertices.push_back(vertex_at(point));
        mesh.vertices.back().uv = leaf_uv(disc, point);
        if (side >= 0) {
            mesh.indices.insert(mesh.indices.end(),
                                {middle, middle + 1 + side, middle + 1 + (side + 1) % sides});
        }
    }
}

/// Grows a round crown bough by bough. See `Finish::foliage` for how a bough is stored.
class RoundCrown {
public:
    /// The crown is to be stretched until it is `aspect` times as tall as wide.
    RoundCrown(Rng rng, double aspect) : rng_(rng), axes_{1.0, aspect, 1.0} {
        // No triangle uses these: they make its bounds hold its boughs.
        mesh_.vertices = {{.position = Vec3{-1.25}}, {.position = Vec3{1.25}}};
    }

    /// Boughs one over another up the middle.
    void add_core(int count, double radius) {
        for (int i = 0; i < count; ++i) {
            const double rise =
                count == 1 ? 0.0 : (2.0 * i / (count - 1) - 1.0) * (1.0 - 1.05 * radius / axes_.y);
            add_bough(rise * up, radius * (1.0 - 0.15 * rise - 0.35 * rise * rise));
        }
    }

    /// Boughs spread evenly over the outside.
    void add_shell(int count, double radius) {
        constexpr double golden_angle = 2.39996;
        const double turn = rng_.uniform(0.0, 2.0 * pi);
        for (int i = 0; i < count; ++i) {
            const double rise = 1.0 - 1.8 * (i + 0.3) / count;
            const Vec3 level = heading_vector(turn + golden_angle * i + rng_.uniform(-0.35, 0.35));
            const Vec3 way = std::sqrt(1.0 - rise * rise) * (1.0 - 0.15 * rise) * level + rise * up;
            const double size = radius * rng_.uniform(0.85, 1.15);
            add_bough(way * (rng_.uniform(0.96, 1.1) - size / axes_), size);
        }
    }

    [[nodiscard]] MeshPointer mesh() const { return share(mesh_); }

private:
    /// Darker low down, where the rest of the crown shades it.
    void add_bough(Vec3 centre, double radius) {
        const double tone = rng_.uniform(0.8, 0.88);
        const Vec3 outwards = normalize(centre / axes_ + 0.15 * up);
        add_fan(mesh_, rng_.below(leaf_discs), 6, [&](Vec2 point) {
            const double light = tone + 0.15 * (centre.y + point.y * radius / axes_.y);
            return Vertex{centre, radius * outwards, faded(brightened({}, light), 0.0)};
        });
    }

    Rng rng_;
    Vec3 axes_;
    Mesh mesh_;
};

/// Each level adds smaller boughs to the last, so a crown keeps its shape as it nears.
CrownLevels round_crown(Rng rng, int aspect) {
    RoundCrown far{rng, 1.0 * aspect};
    far.add_core(aspect == 1 ? 1 : aspect + 1, 1.08);
    CrownLevels levels{nullptr, nullptr, nullptr, far.mesh()};
    RoundCrown crown{rng, 1.0 * aspect};
    const double fullness = aspect == 1 ? 1.0 : 1.4;
    crown.add_core(aspect == 1 ? 1 : 2 * aspect, 0.72 * fullness);
    crown.add_shell(aspect == 1 ? 6 : 0, 0.52);
    levels[2] = crown.mesh();
    crown.add_shell(10 + 2 * aspect, 0.36 * fullness);
    levels[1] = crown.mesh();
    crown.add_shell(22 + 6 * aspect, 0.23 * fullness);
    levels[0] = crown.mesh();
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
        add_fan(mesh, needle_disc, sides, [&](Vec2 point) {
            const Vec3 outwards = at_height(turned({point.x, -point.y}, turn), 0.0);
            const double height = point == Vec2{} ? peak : hem + rng.uniform(-0.035, 0.035);
            return Vertex{radius * outwards + height * up, normalize(outwards + 0.7 * up), tone};
        });
    }
    return share(std::move(mesh));
}

/// By `TreeKind`.
std::array<CrownLevels, 4> crowns_of_variant(std::uint64_t variant) {
    const Rng rng{21, variant};
    const CrownLevels round = round_crown(rng, 1);
    return {round,
            {conifer_crown(rng, 12, 8), conifer_crown(rng, 9, 6), conifer_crown(rng, 6, 6),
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
    const Color leaf = leaf_color(tree);
    for (Vertex& vertex : crown.vertices) {
        vertex.position = Vec3{matrix * Vec4{vertex.position, 1.0}};
        vertex.normal = turn * Vec3{vertex.normal};
        vertex.color =
            faded(brightened(leaf, vertex.color.green / 255.0), vertex.color.alpha / 255.0);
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
    const bool turning = tree.kind == TreeKind::broadleaf && trait(tree, 571.0) < 0.04;
    return turning ? blend(green, rgb(0xF0B444), 0.6) : green;
}

}  // namespace lipout
