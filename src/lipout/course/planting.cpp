#include <lipout/course/planting.hpp>

#include <lipout/core/rng.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace lipout {

namespace {

/// Shares of a tree's height, by `TreeKind`.
struct TreeProportions {
    double crown_base;
    double crown_radius;
    double trunk_radius;
};
constexpr std::array<TreeProportions, 4> tree_proportions{
    {{0.22, 0.37, 0.024}, {0.12, 0.23, 0.017}, {0.12, 0.14, 0.015}, {0.0, 0.75, 0.0}}};

/// No wood comes nearer than this to a line of play, in metres.
constexpr double golf_corridor = 13.0;
constexpr double minigolf_corridor = 4.0;

/// The same place always gives the same stream, whatever else is on the course.
std::uint64_t stream_of(glm::ivec2 place) {
    return (static_cast<std::uint64_t>(place.x) << 32) ^ static_cast<std::uint32_t>(place.y);
}

/// The candidates of one square of a wood's grid: a tree, and near the wood's edge a bush.
std::vector<Tree> sown(const Wood& wood, const Footprint& footprint, glm::ivec2 cell,
                       std::uint32_t seed) {
    Rng rng(seed, stream_of(cell));
    const auto somewhere = [&] {
        return (Vec2{cell} + Vec2{rng.uniform(0.1, 0.9), rng.uniform(0.1, 0.9)}) * wood.spacing;
    };
    std::vector<Tree> trees;
    const Vec2 position = somewhere();
    const double depth = -footprint.signed_distance(position, 4.0 * wood.spacing);
    // Deep in a wood nobody sees the gaps between fewer, larger trees.
    const bool deep = depth > 3.0 * wood.spacing;
    if (depth > 0.0 && (!deep || rng.uniform() < 0.55)) {
        TreeKind kind = rng.uniform() < 0.12 ? TreeKind::poplar : TreeKind::broadleaf;
        kind = rng.uniform() < wood.conifers ? TreeKind::conifer : kind;
        const double size = rng.uniform(0.7, 1.25) * (kind == TreeKind::broadleaf ? 1.0 : 1.2);
        trees.push_back({position, kind, wood.height * size * (deep ? 1.2 : 1.0)});
    }
    const Vec2 beside = somewhere();
    const double outside = footprint.signed_distance(beside, wood.spacing);
    if (outside > -0.7 * wood.spacing && outside < 0.3 * wood.spacing) {
        trees.push_back({beside, TreeKind::bush, wood.height * rng.uniform(0.12, 0.24)});
    }
    return trees;
}

bool has_room(const Tree& tree, const Landscape& landscape) {
    const auto is_wild = [](SurfaceId surface) {
        return surface == SurfaceId::rough || surface == SurfaceId::out_of_bounds;
    };
    const double room = planted(tree, 0.0).crown_radius;
    const Patch* under = landscape.patch_at(tree.position);
    return (under == nullptr || is_wild(under->surface)) &&
           std::ranges::none_of(landscape.patches(), [&](const Shared<Patch>& patch) {
               const bool needs_sky =
                   patch->surface != SurfaceId::path && patch->surface != SurfaceId::water;
               const double gap = needs_sky ? room + 1.5 : room / 2.0;
               return !is_wild(patch->surface) &&
                      std::abs(patch->footprint.signed_distance(tree.position, gap)) < gap;
           });
}

}  // namespace

std::vector<Tree> trees_of(const Course& course, const Landscape& landscape, const Box2& extent) {
    const EdgeTree lines(legs_of_play(course));
    const double corridor = course.kind == CourseKind::golf ? golf_corridor : minigolf_corridor;
    std::vector<Tree> trees = course.trees;
    std::vector<Footprint> done;
    for (const Wood& wood : course.woods) {
        Footprint footprint(wood.area);
        const Box2 near = grown(footprint.bounds(), wood.spacing);
        const Box2 box{glm::max(near.low, extent.low), glm::min(near.high, extent.high)};
        if (box.low.x > box.high.x || box.low.y > box.high.y) {
            continue;
        }
        const Landscape local = landscape.within(grown(box, wood.height));
        const auto fits = [&](const Tree& tree) {
            return extent.contains(tree.position) && !lines.nearest(tree.position, corridor) &&
                   has_room(tree, local) && std::ranges::none_of(done, [&](const Footprint& other) {
                       return other.contains(tree.position);
                   });
        };
        const glm::ivec2 first{glm::floor(box.low / wood.spacing)};
        const glm::ivec2 last{glm::floor(box.high / wood.spacing)};
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) {
                std::ranges::copy_if(sown(wood, footprint, {column, row}, course.seed),
                                     std::back_inserter(trees), fits);
            }
        }
        done.push_back(std::move(footprint));
    }
    return trees;
}

PlacedTree planted(const Tree& tree, double height) {
    const TreeProportions& shares = tree_proportions[static_cast<std::size_t>(tree.kind)];
    Rng rng(0, stream_of(glm::ivec2{tree.position * 16.0}));
    return {.foot = at_height(tree.position, height),
            .kind = tree.kind,
            .height = tree.height,
            .crown_base = shares.crown_base * tree.height,
            .crown_radius = shares.crown_radius * tree.height * rng.uniform(0.88, 1.12),
            .trunk_radius = shares.trunk_radius * tree.height,
            .variety = rng.uniform()};
}

}  // namespace lipout
