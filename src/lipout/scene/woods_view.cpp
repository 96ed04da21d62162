#include <lipout/scene/woods_view.hpp>

#include <lipout/core/units.hpp>
#include <lipout/scene/crowns.hpp>
#include <lipout/scene/leaves.hpp>

#include <algorithm>

namespace lipout {
namespace {

constexpr double grove_side = 64.0;  // Metres.
constexpr Color bark_color = rgb(0x625642);

CrownDetail detail_for(double height, double finest_detail) {
    const double size = height / finest_detail;
    if (size > 125.0) {
        return CrownDetail::leaves;
    }
    if (size > 50.0) {
        return CrownDetail::boughs;
    }
    return size > 22.0 ? CrownDetail::lumps : CrownDetail::outline;
}

/// A tapering piece of wood, darker at the end that reaches into the crown.
Mesh limb_mesh(Vec3 from, Vec3 to, double radius, int sides) {
    Mesh limb = circular_strip({0.55 * radius, distance(from, to)}, rgb(0x38322A), {radius, 0.0},
                               bark_color, sides);
    for (Vertex& vertex : limb.vertices) {
        vertex.uv = bark_uv;
    }
    return transform(std::move(limb), placement(from) * mat4_cast(Quat{up, normalize(to - from)}));
}

/// The least that keeps a far crown from floating.
Mesh spike_mesh(const PlacedTree& tree) {
    Mesh spike{{{tree.foot + 0.7 * tree.height * up, up, rgb(0x38322A), bark_uv}},
               {0, 2, 1, 0, 3, 2, 0, 1, 3}};
    for (int side = 0; side < 3; ++side) {
        const Vec3 way = heading_vector(2.0 * pi * side / 3.0);
        spike.vertices.push_back(
            {tree.foot + 1.8 * tree.trunk_radius * way - 0.5 * up, way, bark_color, bark_uv});
    }
    return spike;
}

Mesh trunk_mesh(const PlacedTree& tree) {
    const Vec3 top = tree.foot + glm::mix(tree.crown_base, tree.height, 0.25) * up;
    return limb_mesh(tree.foot - 0.5 * up, top, 1.2 * tree.trunk_radius, 7);
}

/// Where a trunk forks, just under its crown.
Mesh fork_mesh(const PlacedTree& tree) {
    Mesh fork;
    for (int limb = 0; limb < 3; ++limb) {
        const Vec3 root = tree.foot + (0.62 + 0.13 * limb) * tree.crown_base * up;
        const Vec3 way = heading_vector(40.0 * tree.variety + 2.2 * limb) + 1.3 * up;
        fork = add(std::move(fork), limb_mesh(root, root + 0.42 * tree.crown_radius * way,
                                              0.55 * tree.trunk_radius, 4));
    }
    return fork;
}

bool is_in_the_way(const PlacedTree& tree, Vec3 eye, std::span<const SceneBall> balls) {
    constexpr double close_by = 15.0;  // Metres.
    if (distance(plan(eye), plan(tree.foot)) > close_by + tree.crown_radius) {
        return false;
    }
    const Mat4 crown_from_world = inverse(world_from_crown(tree));
    const Vec3 from{crown_from_world * Vec4{eye, 1.0}};
    return length(from) < 1.25 || std::ranges::any_of(balls, [&](const SceneBall& ball) {
               const Vec3 sight = Vec3{crown_from_world * Vec4{ball.position, 1.0}} - from;
               const double share = std::clamp(-dot(from, sight) / dot(sight, sight), 0.0, 1.0);
               return distance(eye, ball.position) < close_by && length(from + share * sight) < 1.1;
           });
}

}  // namespace

WoodsView::Grove WoodsView::make_grove(std::vector<PlacedTree> trees) {
    Grove grove;
    Mesh trunks;
    Mesh lumps;
    Mesh outlines;
    grove.height = 0.75 * std::ranges::max(trees, {}, &PlacedTree::height).height;
    for (const PlacedTree& tree : trees) {
        // The grove's detail suits its taller trees, so a small one can do with a step less.
        const bool small = tree.height < 0.33 * grove.height;
        lumps = add(std::move(lumps),
                    placed_crown(tree, small ? CrownDetail::outline : CrownDetail::lumps));
        outlines = add(std::move(outlines), placed_crown(tree, CrownDetail::outline));
        if (tree.trunk_radius > 0.0) {
            trunks = add(std::move(trunks), trunk_mesh(tree));
            lumps = add(std::move(lumps), spike_mesh(tree));
            outlines = add(std::move(outlines), spike_mesh(tree));
        }
        if (tree.kind == TreeKind::broadleaf) {
            trunks = add(std::move(trunks), fork_mesh(tree));
        }
    }
    grove.trees = std::move(trees);
    grove.bounds = bounds_of(lumps);
    grove.trunks = share(std::move(trunks));
    grove.lumps = share(std::move(lumps));
    grove.outlines = share(std::move(outlines));
    return grove;
}

WoodsView::WoodsView(std::span<const PlacedTree> trees, const WoodsView* previous) {
    std::map<std::pair<int, int>, std::vector<PlacedTree>> squares;
    for (const PlacedTree& tree : trees) {
        const glm::ivec2 square{floor(plan(tree.foot) / grove_side)};
        squares[{square.x, square.y}].push_back(tree);
    }
    for (auto& [square, members] : squares) {
        const bool same = previous != nullptr && previous->groves_.contains(square) &&
                          previous->groves_.at(square)->trees == members;
        groves_[square] = same ? previous->groves_.at(square)
                               : std::make_shared<const Grove>(make_grove(std::move(members)));
    }
}

void WoodsView::add_to(NearestFirst& scenery, const Viewpoint& viewpoint,
                       std::span<const SceneBall> balls) const {
    const Material foliage = foliage_material();
    for (const auto& [square, grove] : groves_) {
        Instance whole{
            .material = foliage, .caster = grove->lumps, .coarse_caster = grove->outlines};
        const CrownDetail finest =
            detail_for(grove->height, viewpoint.finest_detail(grove->bounds));
        if (finest >= CrownDetail::lumps) {
            whole.mesh = finest == CrownDetail::lumps ? grove->lumps : grove->outlines;
        } else {
            whole.mesh = grove->trunks;
            for (const PlacedTree& tree : grove->trees) {
                const Mat4 matrix = world_from_crown(tree);
                const Box3 box = transformed({Vec3{-1.0}, Vec3{1.0}}, matrix);
                if (viewpoint.frustum.may_see(box) &&
                    !is_in_the_way(tree, viewpoint.camera.eye, balls)) {
                    const CrownDetail detail =
                        detail_for(tree.height, viewpoint.finest_detail(box));
                    Material material = foliage_material(leaf_color(tree));
                    // A near conifer is seen from below.
                    material.two_sided = detail == CrownDetail::leaves;
                    scenery.add({.mesh = crown_mesh(tree, detail),
                                 .world_from_model = matrix,
                                 .material = material},
                                tree.foot);
                }
            }
        }
        scenery.add(std::move(whole), grove->bounds.centre());
    }
}

}  // namespace lipout
