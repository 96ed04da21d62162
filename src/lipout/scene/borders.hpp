#pragma once

#include <lipout/course/bake.hpp>

#include <vector>

namespace lipout {

/// Drifts of low shrubs on the lawn beside the carpets of a mini-golf course. No ball feels them.
[[nodiscard]] std::vector<PlacedTree> flower_borders(const BakedCourse& course);

}  // namespace lipout
