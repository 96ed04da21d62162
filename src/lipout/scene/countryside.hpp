#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/scene/ground_view.hpp>

#include <vector>

namespace lipout {

/// The land beyond the course, which no ball can touch: meadows and woods, then bands of hills.
struct Countryside {
    std::vector<Instance> land;
    std::vector<PlacedTree> trees;
    double scale = 1.0;  ///< How much further off than usual the hills stand, round large ground.
};

/// Whether two courses stand in the same countryside.
[[nodiscard]] bool has_same_surroundings(const BakedCourse& a, const BakedCourse& b);

/// The land meets the edge of ground that has a clear one. Other ground stands on it.
[[nodiscard]] Countryside countryside_of(const BakedCourse& course, const GroundView& ground);

}  // namespace lipout
