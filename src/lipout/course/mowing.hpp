#pragma once

#include <lipout/course/course.hpp>
#include <lipout/course/terrain.hpp>

#include <span>

namespace lipout {

/// The same ground with a tee, a fairway, a fringe and a green for each hole, cut out of the parts
/// that name no surface. What lies outside them still names none. A surface that some part names
/// already is not mown again, and holes without a tee or a pin are passed over.
[[nodiscard]] Terrain mown(const Terrain& terrain, std::span<const Hole> holes);

}  // namespace lipout
