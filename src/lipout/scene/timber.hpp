#pragma once

#include <lipout/course/bake.hpp>

// The wood of a tree, in the world, for `foliage_material`.

namespace lipout {

/// Its trunk and its limbs; or all of a cactus.
[[nodiscard]] Mesh timber_mesh(const PlacedTree& tree);

/// The least that keeps a far crown from floating.
[[nodiscard]] Mesh far_timber_mesh(const PlacedTree& tree);

}  // namespace lipout
