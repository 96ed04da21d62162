#pragma once

#include <lipout/architect/hole_sketch.hpp>

#include <span>
#include <string_view>

namespace lipout {

/// An idea for one part of a hole. `draw` returns false if the hole or its land does not suit it,
/// and the sketch is then to be thrown away.
struct HoleIdea {
    std::string_view name;
    std::string_view summary;  ///< Part of a sentence.
    bool (*draw)(HoleSketch& sketch) = nullptr;
};

/// What the tee shot of a par 4 or 5 must reckon with. The last asks nothing, and suits any hole.
[[nodiscard]] std::span<const HoleIdea> tee_shot_ideas();

/// The same for the second shot of a par 5.
[[nodiscard]] std::span<const HoleIdea> second_shot_ideas();

}  // namespace lipout
