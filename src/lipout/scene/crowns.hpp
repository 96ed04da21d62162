#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/scene/modelling.hpp>

#include <cstdint>
#include <vector>

namespace lipout {

/// How finely a crown is modelled, from some fifty boughs down to one.
enum class CrownDetail : std::uint8_t { leaves, boughs, lumps, outline };

/// The crown of a tree, about the unit sphere, in pale shades for its colour to tint. Trees
/// share a few such meshes. That of a cactus is empty.
[[nodiscard]] const MeshPointer& crown_mesh(const PlacedTree& tree, CrownDetail detail);

[[nodiscard]] Mat4 world_from_crown(const PlacedTree& tree);

/// `crown_mesh` in its place and its colour, to be merged with others.
[[nodiscard]] Mesh placed_crown(const PlacedTree& tree, CrownDetail detail);

/// Where the great limbs of a round crown end, in the world.
[[nodiscard]] std::vector<Vec3> limb_ends(const PlacedTree& tree);

}  // namespace lipout
