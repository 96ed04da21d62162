#pragma once

#include <lipout/mesh/mesh.hpp>
#include <lipout/play/clubs.hpp>
#include <lipout/scene/figure/skeleton.hpp>

namespace lipout {

/// A golfer with a `club`, in a shirt and a cap of one `color`. Vertices are relative to the
/// pelvis, so they keep their precision far out. Round parts have so many `sides`.
[[nodiscard]] Mesh figure_mesh(const Skeleton& skeleton, Club club, Color color, int sides);

}  // namespace lipout
