#pragma once

#include <lipout/mesh/mesh.hpp>
#include <lipout/play/clubs.hpp>
#include <lipout/scene/figure/skeleton.hpp>

namespace lipout {

// Vertices are relative to the pelvis, so they keep their precision far out. Round parts have so
// many `sides`.

/// In a shirt and a cap of one `color`.
[[nodiscard]] Mesh figure_mesh(const Skeleton& skeleton, Color color, int sides);

[[nodiscard]] Mesh club_mesh(const Skeleton& bones, Club club, int sides);

}  // namespace lipout
