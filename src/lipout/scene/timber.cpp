#include <lipout/scene/timber.hpp>

#include <lipout/core/units.hpp>
#include <lipout/course/trees.hpp>
#include <lipout/scene/crowns.hpp>
#include <lipout/scene/leaves.hpp>
#include <lipout/scene/palette.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace lipout {
namespace {

Color bark_of(const PlacedTree& tree) {
    switch (tree.form) {
        case TreeForm::pine:
            return rgb(0x84583C);
        case TreeForm::birch:
            return rgb(0xD4D0C2);
        case TreeForm::palm:
            return rgb(0x94846A);
        case TreeForm::cactus:
            return tree.color;
        default:
            return rgb(0x625642);
    }
}

/// Adds a piece of wood that tapers between two `radii`, and is darker by `shade` at its far end.
void add_limb(Mesh& mesh, Vec3 from, Vec3 to, Vec2 radii, Color bark, double shade, int sides) {
    Mesh limb = circular_strip({radii.y, distance(from, to)}, brightened(bark, shade),
                               {radii.x, 0.0}, bark, sides);
    for (Vertex& vertex : limb.vertices) {
        vertex.uv = bark_uv;
    }
    mesh = add(
        std::move(mesh),
        transform(std::move(limb), placement(from) * mat4_cast(Quat{up, normalize(to - from)})));
}

/// A column, with arms that reach the edge of the crown and turn up.
Mesh cactus_mesh(const PlacedTree& tree, int sides) {
    Mesh mesh;
    const auto add_column = [&](Vec3 foot, double top, double radius) {
        const Vec3 neck = at_height(plan(foot), top - 1.2 * radius);
        add_limb(mesh, foot, neck, {0.85 * radius, radius}, tree.color, 1.0, sides);
        add_limb(mesh, neck, neck + 0.7 * radius * up, {radius, 0.7 * radius}, tree.color, 1.05,
                 sides);
        add_limb(mesh, neck + 0.7 * radius * up, neck + 1.1 * radius * up, {0.7 * radius, 0.0},
                 tree.color, 1.15, sides);
    };
    add_column(tree.foot - 0.5 * up, tree.foot.y + tree.height, tree.trunk_radius);
    const int arms = 2 + static_cast<int>(2.0 * trait(tree, 53.0));
    const double radius = 0.75 * tree.trunk_radius;
    for (int arm = 0; arm < arms; ++arm) {
        const double luck = trait(tree, 31.0 + 17.0 * arm);
        const Vec3 root = tree.foot + (0.3 + 0.18 * luck) * tree.height * up;
        const Vec3 out = (tree.crown_radius - radius) *
                         heading_vector(40.0 * tree.variety + 2.0 * pi * arm / arms);
        const Vec3 bend = root + 0.72 * out + 0.02 * tree.height * up;
        const Vec3 elbow = root + out + 0.09 * tree.height * up;
        add_limb(mesh, root, bend + 0.08 * out, {0.8 * radius, 0.85 * radius}, tree.color, 1.0,
                 sides);
        add_limb(mesh, bend, elbow + 0.3 * radius * up, Vec2{0.85 * radius}, tree.color, 1.0,
                 sides);
        add_column(elbow, elbow.y + (0.2 + 0.12 * trait(tree, 7.0 + arm)) * tree.height, radius);
    }
    return mesh;
}

/// Where the trunk ends, in the middle of the crown.
Vec3 crown_middle(const PlacedTree& tree) {
    return tree.foot + (tree.crown_base + tree.height) / 2.0 * up;
}

}  // namespace

Mesh timber_mesh(const PlacedTree& tree) {
    if (tree.form == TreeForm::cactus) {
        return cactus_mesh(tree, 8);
    }
    Mesh mesh;
    if (tree.trunk_radius == 0.0) {
        return mesh;
    }
    const Color bark = bark_of(tree);
    const double radius = tree.trunk_radius;
    const Vec3 collar = tree.foot + 3.0 * radius * up;
    add_limb(mesh, tree.foot - 0.5 * up, collar, {1.6 * radius, radius}, bark, 1.0, 7);
    add_limb(mesh, collar, crown_middle(tree), {radius, 0.6 * radius}, bark, 0.65, 7);
    for (const Vec3 end : tree.form == TreeForm::poplar ? std::vector<Vec3>() : limb_ends(tree)) {
        const double root =
            std::clamp(end.y - 0.8 * distance(plan(end), plan(tree.foot)),
                       tree.foot.y + 0.8 * tree.crown_base, crown_middle(tree).y - radius);
        add_limb(mesh, at_height(plan(tree.foot), root), end, {0.48 * radius, 0.14 * radius},
                 brightened(bark, 0.8), 0.6, 3);
    }
    return mesh;
}

Mesh far_timber_mesh(const PlacedTree& tree) {
    if (tree.form == TreeForm::cactus) {
        return cactus_mesh(tree, 3);
    }
    if (tree.trunk_radius == 0.0) {
        return {};
    }
    const Color bark = bark_of(tree);
    Mesh spike{{{tree.foot + 0.92 * tree.height * up, up, brightened(bark, 0.6), bark_uv}},
               {0, 2, 1, 0, 3, 2, 0, 1, 3}};
    for (int side = 0; side < 3; ++side) {
        const Vec3 way = heading_vector(2.0 * pi * side / 3.0);
        spike.vertices.push_back(
            {tree.foot + 2.0 * tree.trunk_radius * way - 0.5 * up, way, bark, bark_uv});
    }
    return spike;
}

}  // namespace lipout
