#include <lipout/course/trees.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/course/climate_data.hpp>

#include <array>
#include <cstddef>

namespace lipout {
namespace {

/// Shares of a tree's height, and its `SolidTree::density`, which is chosen by feel.
struct TreeBuild {
    double crown_base;
    double crown_radius;
    double trunk_radius;
    double density;
};

/// In the order of `TreeForm`.
constexpr std::array<TreeBuild, 9> tree_builds{{{0.22, 0.37, 0.024, 0.2},
                                                {0.12, 0.23, 0.017, 0.3},
                                                {0.12, 0.14, 0.015, 0.25},
                                                {0.0, 0.75, 0.0, 0.45},
                                                {0.52, 0.25, 0.016, 0.2},
                                                {0.26, 0.25, 0.012, 0.15},
                                                {0.6, 0.27, 0.014, 0.15},
                                                {0.25, 0.19, 0.045, 0.6},
                                                {0.0, 1.1, 0.0, 0.6}}};

PlacedTree tree_of_species(const Tree& tree, double ground, const Species& species, double scale) {
    const TreeBuild& build = tree_builds[static_cast<std::size_t>(species.form)];
    const double height = scale * tree.height;
    Rng rng(0, stream_of(glm::ivec2{tree.position * 16.0}));
    PlacedTree placed{.foot = at_height(tree.position, ground),
                      .kind = tree.kind,
                      .height = height,
                      .crown_base = build.crown_base * height,
                      .crown_radius = build.crown_radius * height * rng.uniform(0.88, 1.12),
                      .trunk_radius = build.trunk_radius * height,
                      .variety = rng.uniform(),
                      .form = species.form};
    placed.color = blend(species.leaves[0], species.leaves[1], placed.variety * placed.variety);
    if (rng.uniform() < species.in_blossom) {
        placed.color = blend(placed.color, species.blossom, rng.uniform(0.45, 0.85));
    }
    return placed;
}

}  // namespace

PlacedTree planted(const Tree& tree, double height, Climate climate) {
    return tree_of_species(
        tree, height, data_of(climate).plants[static_cast<std::size_t>(tree.kind)].front(), 1.0);
}

std::optional<PlacedTree> grown_wild(const Tree& tree, double height, Climate climate) {
    double chance = Rng(1, stream_of(glm::ivec2{tree.position * 16.0})).uniform();
    for (const Species& species : data_of(climate).plants[static_cast<std::size_t>(tree.kind)]) {
        chance -= species.share;
        if (chance < 0.0) {
            return tree_of_species(tree, height, species, species.height);
        }
    }
    return std::nullopt;
}

SolidTree solid_of(const PlacedTree& tree) {
    const double half_crown = (tree.height - tree.crown_base) / 2.0;
    return {.foot = tree.foot,
            .trunk_radius = tree.trunk_radius,
            .trunk_height = tree.crown_base + half_crown,
            .crown_middle = tree.crown_base + half_crown,
            .crown_radii = {tree.crown_radius, half_crown},
            .density = tree_builds[static_cast<std::size_t>(tree.form)].density};
}

}  // namespace lipout
