#include <lipout/scene/woods_view.hpp>

#include <lipout/scene/crowns.hpp>
#include <lipout/scene/drape.hpp>

#include <algorithm>

namespace lipout {
namespace {

constexpr double grove_side = 64.0;  // Metres.

CrownDetail detail_for(double height, double finest_detail) {
    const double size = height / finest_detail;
    if (size > 95.0) {
        return CrownDetail::leaves;
    }
    if (size > 48.0) {
        return CrownDetail::boughs;
    }
    return size > 17.0 ? CrownDetail::lumps : CrownDetail::outline;
}

Mesh tinted_crown(const PlacedTree& tree, CrownDetail detail) {
    Mesh crown = transform(*crown_mesh(tree, detail), world_from_crown(tree));
    const Color leaf = leaf_color(tree);
    for (Vertex& vertex : crown.vertices) {
        vertex.color = blend(rgb(0x000000), leaf, vertex.color.green / 255.0);
    }
    return crown;
}

Mesh trunk_mesh(const PlacedTree& tree, int sides) {
    const double top = glm::mix(tree.crown_base, tree.height, 0.3);
    return translate(circular_strip({0.6 * tree.trunk_radius, top}, rgb(0x2E2822),
                                    {1.2 * tree.trunk_radius, -0.5}, rgb(0x66523E), sides),
                     tree.foot);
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
    for (const PlacedTree& tree : trees) {
        lumps = add(std::move(lumps), tinted_crown(tree, CrownDetail::lumps));
        outlines = add(std::move(outlines), tinted_crown(tree, CrownDetail::outline));
        if (tree.trunk_radius > 0.0) {
            trunks = add(std::move(trunks), trunk_mesh(tree, 7));
            lumps = add(std::move(lumps), trunk_mesh(tree, 3));
        }
        grove.tallest = std::max(grove.tallest, tree.height);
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
    const Material foliage{.finish = Finish::foliage};
    for (const auto& [square, grove] : groves_) {
        Instance whole{.material = foliage, .caster = grove->lumps};
        const CrownDetail finest =
            detail_for(grove->tallest, viewpoint.finest_detail(grove->bounds));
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
                    scenery.add({.mesh = crown_mesh(tree, detail),
                                 .world_from_model = matrix,
                                 .material = {.finish = Finish::foliage, .tint = leaf_color(tree)}},
                                tree.foot);
                }
            }
        }
        scenery.add(std::move(whole), grove->bounds.centre());
    }
}

}  // namespace lipout
