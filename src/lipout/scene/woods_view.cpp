#include <lipout/scene/woods_view.hpp>

#include <lipout/core/parallel.hpp>
#include <lipout/scene/crowns.hpp>
#include <lipout/scene/leaves.hpp>
#include <lipout/scene/timber.hpp>

#include <algorithm>
#include <cstddef>

namespace lipout {
namespace {

constexpr double grove_side = 64.0;  // Metres.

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

bool is_in_the_way(const PlacedTree& tree, Vec3 eye, const SceneState& state) {
    constexpr double close_by = 15.0;  // Metres.
    if (distance(plan(eye), plan(tree.foot)) > close_by + tree.crown_radius) {
        return false;
    }
    if (state.golfer && tree.crown_base == 0.0 &&
        distance(*state.golfer, tree.foot) < tree.crown_radius + 0.5) {
        return true;
    }
    const Mat4 crown_from_world = inverse(world_from_crown(tree));
    const Vec3 from{crown_from_world * Vec4{eye, 1.0}};
    return length(from) < 1.25 || std::ranges::any_of(state.balls, [&](const SceneBall& ball) {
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
        const Mesh spike = far_timber_mesh(tree);
        trunks = add(std::move(trunks), timber_mesh(tree));
        lumps = add(std::move(lumps), spike);
        outlines = add(std::move(outlines), spike);
    }
    grove.trees = std::move(trees);
    grove.bounds = bounds_of(lumps);
    grove.trunks = share(std::move(trunks));
    grove.lumps = share(std::move(lumps));
    grove.outlines = share(std::move(outlines));
    return grove;
}

WoodsView::WoodsView(std::span<const PlacedTree> trees, const WoodsView* previous)
    : foliage_(foliage_material()) {
    std::map<std::pair<int, int>, std::vector<PlacedTree>> squares;
    for (const PlacedTree& tree : trees) {
        const glm::ivec2 square{floor(plan(tree.foot) / grove_side)};
        squares[{square.x, square.y}].push_back(tree);
    }
    std::vector<std::pair<std::shared_ptr<const Grove>*, std::vector<PlacedTree>>> to_make;
    for (auto& [square, members] : squares) {
        if (previous != nullptr && previous->groves_.contains(square) &&
            previous->groves_.at(square)->trees == members) {
            groves_[square] = previous->groves_.at(square);
        } else {
            to_make.emplace_back(&groves_[square], std::move(members));
        }
    }
    parallel_for(to_make.size(), 0, [&](std::size_t index) {
        *to_make[index].first =
            std::make_shared<const Grove>(make_grove(std::move(to_make[index].second)));
    });
}

void WoodsView::add_to(NearestFirst& scenery, const Viewpoint& viewpoint,
                       const SceneState& state) const {
    for (const auto& [square, grove] : groves_) {
        Instance whole{
            .material = foliage_, .caster = grove->lumps, .coarse_caster = grove->outlines};
        const CrownDetail finest =
            detail_for(grove->height, viewpoint.finest_detail(grove->bounds));
        if (finest >= CrownDetail::lumps) {
            whole.mesh = finest == CrownDetail::lumps ? grove->lumps : grove->outlines;
        } else {
            whole.mesh = grove->trunks;
            for (const PlacedTree& tree : grove->trees) {
                const Mat4 matrix = world_from_crown(tree);
                const Box3 box = transformed(Box3{Vec3{-1.0}, Vec3{1.0}}, matrix);
                if (tree.form != TreeForm::cactus && viewpoint.frustum.may_see(box) &&
                    !is_in_the_way(tree, viewpoint.camera.eye, state)) {
                    const CrownDetail detail =
                        detail_for(tree.height, viewpoint.finest_detail(box));
                    Material material = foliage_material(tree.color);
                    // A near conifer is seen from below.
                    material.two_sided =
                        detail == CrownDetail::leaves && tree.form == TreeForm::spruce;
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
