#include <lipout/course/planting.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/parallel.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/course/trees.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace lipout {

namespace {

/// No wood comes nearer than this to a line of play, in metres.
constexpr double golf_corridor = 13.0;
constexpr double minigolf_corridor = 4.0;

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

/// Whether a crown of radius `room` at a point overhangs nothing that is played from.
bool is_wild_round(Vec2 point, double room, const Landscape& landscape) {
    const Patch* under = landscape.patch_at(point);
    return (under == nullptr || is_wild(under->surface)) &&
           std::ranges::none_of(landscape.patches(), [&](const Shared<Patch>& patch) {
               const bool needs_sky =
                   patch->surface != SurfaceId::path && patch->surface != SurfaceId::water;
               const double gap = needs_sky ? room + 1.5 : room / 2.0;
               return !is_wild(patch->surface) &&
                      std::abs(patch->footprint.signed_distance(point, gap)) < gap;
           });
}

}  // namespace

Planting::Planting(const Course& course, const Landscape& landscape, const Box2& extent,
                   const EdgeTree& built_on, const Planting* previous) {
    const EdgeTree lines(legs_of_play(course));
    const double corridor = course.kind == CourseKind::golf ? golf_corridor : minigolf_corridor;
    double cells = 0.0;
    for (const Wood& wood : course.woods) {
        const Shared<Footprint> footprint = Footprint(wood.area);
        const Box2 near = grown(footprint->bounds(), wood.spacing);
        const Box2 box{glm::max(near.low, extent.low), glm::min(near.high, extent.high)};
        if (box.low.x > box.high.x || box.low.y > box.high.y) {
            continue;
        }
        cells += box.size().x * box.size().y / (wood.spacing * wood.spacing);
        if (cells > most_wood_cells) {
            fail("the course", "its woods have room for over {} trees, which is the limit",
                 most_wood_cells);
        }
        std::vector<Shared<Footprint>> earlier;
        for (const Plot& other : plots_) {
            if (overlap(other.box, box)) {
                earlier.push_back(other.footprint);
            }
        }
        const Box2 reach = grown(box, wood.height + corridor);
        plots_.push_back({wood, box, course.seed, corridor, footprint, std::move(earlier),
                          landscape.within(reach), EdgeTree(lines.edges_near(reach)),
                          EdgeTree(built_on.edges_near(reach))});
    }
    grown_.resize(plots_.size());
    parallel_for(plots_.size(), 0, [&](std::size_t i) {
        for (std::size_t old = 0; previous != nullptr && old < previous->plots_.size(); ++old) {
            if (previous->plots_[old] == plots_[i]) {
                grown_[i] = previous->grown_[old];
                return;
            }
        }
        grown_[i] = plots_[i].grow();
    });
}

std::vector<Tree> Planting::trees() const {
    std::vector<Tree> trees;
    for (const std::vector<Tree>& wood : grown_) {
        trees.insert(trees.end(), wood.begin(), wood.end());
    }
    return trees;
}

bool Planting::Plot::has_room_for(const Tree& tree, const Landscape& near) const {
    const Vec2 point = tree.position;
    // The same in every climate, so that a wood keeps its shape.
    const double room = planted(tree, 0.0, Climate::parkland).crown_radius;
    return box.contains(point) && !lines_of_play.nearest(point, corridor) &&
           built_on.edges_near(grown({point, point}, 0.7 * room)).empty() &&
           is_wild_round(point, room, near) &&
           std::ranges::none_of(earlier_woods,
                                [point](const auto& other) { return other->contains(point); });
}

std::vector<Tree> Planting::Plot::grow() const {
    constexpr int block = 16;  // Cells a side that share a look at what lies near.
    const glm::ivec2 first{glm::floor(box.low / wood.spacing)};
    const glm::ivec2 last{glm::floor(box.high / wood.spacing)};
    std::vector<Tree> trees;
    for (int row = first.y; row <= last.y; row += block) {
        for (int column = first.x; column <= last.x; column += block) {
            const Vec2 corner = Vec2{column, row} * wood.spacing;
            const Landscape near =
                landscape.within(grown({corner, corner + block * wood.spacing}, wood.height));
            const auto fits = [&](const Tree& tree) { return has_room_for(tree, near); };
            for (int y = row; y <= std::min(row + block - 1, last.y); ++y) {
                for (int x = column; x <= std::min(column + block - 1, last.x); ++x) {
                    std::ranges::copy_if(sown(wood, *footprint, {x, y}, seed),
                                         std::back_inserter(trees), fits);
                }
            }
        }
    }
    return trees;
}

}  // namespace lipout
