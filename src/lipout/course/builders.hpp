#pragma once

#include <lipout/course/joinery.hpp>
#include <lipout/course/parts.hpp>

#include <memory>

// Each gives the triangles of one kind of part, standing on `floors`. A part with too few points to
// have a shape gives none.

namespace lipout {

/// A picture made solid, one unit wide and one thick, lying with its middle on the origin.
struct SpriteMould {
    /// Throws `Error` if the picture has no outline.
    explicit SpriteMould(const Image& picture);

    Mesh mesh;
    std::shared_ptr<const Image> texture;
};

[[nodiscard]] BuiltPart build_part(const Wall& wall, const Floors& floors);
[[nodiscard]] BuiltPart build_part(const Deck& deck, const Floors& floors);
[[nodiscard]] BuiltPart build_part(const Track& track, const Floors& floors);
[[nodiscard]] BuiltPart build_part(const Building& building, const Floors& floors);
[[nodiscard]] BuiltPart build_part(const Prop& prop, const Floors& floors);
[[nodiscard]] BuiltPart build_part(const MovingObstacle& obstacle, const Floors& floors);
[[nodiscard]] BuiltPart build_part(const SpriteObstacle& sprite, const SpriteMould& mould,
                                   const Floors& floors);

}  // namespace lipout
