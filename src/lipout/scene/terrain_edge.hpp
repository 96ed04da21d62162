#pragma once

#include <lipout/course/bake.hpp>

#include <vector>

namespace lipout {

/// The vertices round imported ground, in order, if it is one sheet that fills a rectangle as a
/// height map does. Otherwise none.
[[nodiscard]] std::vector<Vec3> terrain_border(const BakedCourse& course);

}  // namespace lipout
