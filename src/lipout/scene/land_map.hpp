#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/view/frame.hpp>

namespace lipout {

/// Shade in hollows and under crowns, dry crests, and waste ground away from play. At its edges it
/// is open, wild and neither lush nor dry, as the land beyond is.
[[nodiscard]] LandMap land_map_of(const BakedCourse& course);

/// From 0 for rough that is kept to 1 for waste.
[[nodiscard]] double wildness_at(const LandMap& land, Vec2 point);

}  // namespace lipout
