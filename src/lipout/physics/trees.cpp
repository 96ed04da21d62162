#include <lipout/physics/trees.hpp>

#include <cmath>
#include <numeric>
#include <optional>

namespace lipout {
namespace {

double reach_of(const SolidTree& tree) {
    return std::max(tree.trunk_radius, tree.crown_radii.x);
}

Box3 box_of(const SolidTree& tree) {
    const double low = std::min(-2.0 * tree.trunk_radius, tree.crown_middle - tree.crown_radii.y);
    const double high =
        std::max(tree.trunk_height + tree.trunk_radius, tree.crown_middle + tree.crown_radii.y);
    return {tree.foot + at_height(Vec2{-reach_of(tree)}, low),
            tree.foot + at_height(Vec2{reach_of(tree)}, high)};
}

/// The fractions of `chord` between which it runs through a crown.
struct Passage {
    double enter = 0.0;
    double leave = 0.0;
};

std::optional<Passage> passage_through(const SolidTree& tree, Vec3 from, Vec3 chord) {
    const Vec3 radii{tree.crown_radii.x, tree.crown_radii.y, tree.crown_radii.x};
    if (tree.density <= 0.0 || radii.x <= 0.0 || radii.y <= 0.0) {
        return std::nullopt;
    }
    // In units of the radii the crown is the unit sphere.
    const Vec3 start = (from - tree.foot - up * tree.crown_middle) / radii;
    const Vec3 along = chord / radii;
    const double middle = -dot(start, along) / dot(along, along);
    const Vec3 miss = start + along * middle;
    const double half = std::sqrt(std::max(1.0 - dot(miss, miss), 0.0) / dot(along, along));
    const Passage passage{std::max(middle - half, 0.0), std::min(middle + half, 1.0)};
    return passage.enter < passage.leave ? std::optional{passage} : std::nullopt;
}

}  // namespace

Forest::Forest(std::span<const SolidTree> trees) : trees_(trees.begin(), trees.end()) {
    constexpr double least_cell = 4.0;
    constexpr double most_cells_across = 512.0;
    for (const SolidTree& tree : trees_) {
        bounds_.add(box_of(tree).low);
        bounds_.add(box_of(tree).high);
        widest_ = std::max(widest_, reach_of(tree));
    }
    if (trees_.empty()) {
        return;
    }
    const Vec2 size = plan(bounds_.size());
    cells_per_metre_ = 1.0 / std::max(least_cell, std::max(size.x, size.y) / most_cells_across);
    cells_ = glm::ivec2{size * cells_per_metre_} + 1;
    const auto index_of = [&](const SolidTree& tree) {
        const glm::ivec2 cell = cell_of(plan(tree.foot));
        return cell.y * cells_.x + cell.x;
    };
    std::ranges::stable_sort(trees_, {}, index_of);
    starts_.resize(cells_.x * cells_.y + 1);
    for (const SolidTree& tree : trees_) {
        boxes_.push_back(box_of(tree));
        ++starts_[index_of(tree) + 1];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

FoliageDrag Forest::drag_along(const Arc& arc, double duration) const {
    constexpr double longest_stretch = 0.25;  // Metres of foliage between two slowings.
    const Vec3 end = arc.at(duration);
    const Vec3 chord = end - arc.start;
    const auto for_each_passage = [&](auto visit) {
        for_each_near({min(arc.start, end), max(arc.start, end)}, [&](const SolidTree& tree) {
            if (const auto passage = passage_through(tree, arc.start, chord)) {
                visit(*passage, tree.density);
            }
        });
    };
    double enter = never;
    if (dot(chord, chord) > 1e-18) {
        for_each_passage([&](Passage passage, double) { enter = std::min(enter, passage.enter); });
    }
    if (enter == never) {
        return {duration};
    }
    const double cut = std::min(enter + longest_stretch / length(chord), 1.0);
    double depth = 0.0;
    for_each_passage([&](Passage passage, double density) {
        depth +=
            density * length(chord) * std::max(std::min(passage.leave, cut) - passage.enter, 0.0);
    });
    // The start of the series of exp(depth).
    return {duration * cut, 1.0 / (1.0 + depth + depth * depth / 2.0)};
}

}  // namespace lipout
