#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/scene/modelling.hpp>

#include <cstdint>

namespace lipout {

/// How finely a crown is modelled, from some fifty boughs down to one.
enum class CrownDetail : std::uint8_t { leaves, boughs, lumps, outline };

/// The crown of a tree, about the unit sphere, in pale shades for `leaf_color` to tint. Trees
/// share a few such meshes.
[[nodiscard]] const MeshPointer& crown_mesh(const PlacedTree& tree, CrownDetail detail);

[[nodiscard]] Mat4 world_from_crown(const PlacedTree& tree);

/// `crown_mesh` in its place and its colour, to be merged with others.
[[nodiscard]] Mesh placed_crown(const PlacedTree& tree, CrownDetail detail);

[[nodiscard]] Color leaf_color(const PlacedTree& tree);

}  // namespace lipout
