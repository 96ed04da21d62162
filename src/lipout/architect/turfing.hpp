#pragma once

#include <lipout/architect/hole_sketch.hpp>

#include <array>
#include <string_view>

namespace lipout {

inline constexpr std::array<std::string_view, 3> designed_tee_sets{"back", "middle", "forward"};

/// A sketch that has a green, with its tees, its fairway, the path to it and the grading that it
/// needs. Each step of `ease` makes the fairway wider and flatter. Its one pin is for
/// `with_pins_set` to replace.
[[nodiscard]] HoleWorks turfed(HoleSketch sketch, int ease);

/// With up to four pins on each green, spread over the parts that are level enough for a cup.
[[nodiscard]] Course with_pins_set(Course course);

}  // namespace lipout
