#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/scene/modelling.hpp>

#include <span>
#include <vector>

namespace lipout {

/// The vertices round imported ground, in order, if it is one sheet that fills a rectangle as a
/// height map does. Otherwise none.
[[nodiscard]] std::vector<Vec3> terrain_border(const BakedCourse& course);

/// Walls of earth from every outer edge of the `outlines` of imported ground down to a `floor`, so
/// that it does not hang in the air.
[[nodiscard]] Mesh terrain_banks(const World& world, std::span<const MeshPointer> outlines,
                                 double floor);

}  // namespace lipout
