#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/course/landscape.hpp>

#include <vector>

namespace lipout {

/// The course's own trees, and those that fill its woods.
[[nodiscard]] std::vector<Tree> trees_of(const Course& course, const Landscape& landscape,
                                         const Box2& extent);

/// A tree with the proportions of its kind, on ground that is `height` high.
[[nodiscard]] PlacedTree planted(const Tree& tree, double height);

}  // namespace lipout
