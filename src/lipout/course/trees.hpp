#pragma once

#include <lipout/course/bake.hpp>

#include <cstdint>
#include <optional>

namespace lipout {

/// A tree that was placed by hand, as it grows in a climate on ground that is `height` high.
[[nodiscard]] PlacedTree planted(const Tree& tree, double height, Climate climate);

/// What grows wild in the place of a wood's tree: it may be smaller, or nothing.
[[nodiscard]] std::optional<PlacedTree> grown_wild(const Tree& tree, double height,
                                                   Climate climate);

[[nodiscard]] SolidTree solid_of(const PlacedTree& tree);

/// One of several unrelated numbers from 0 to 1 that a tree's variety stands for.
[[nodiscard]] inline double trait(const PlacedTree& tree, double which) {
    return glm::fract(tree.variety * which);
}

/// The same place always gives the same stream of `Rng`, whatever else is on the course.
[[nodiscard]] inline std::uint64_t stream_of(glm::ivec2 place) {
    return (static_cast<std::uint64_t>(place.x) << 32) ^ static_cast<std::uint32_t>(place.y);
}

}  // namespace lipout
