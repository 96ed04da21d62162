#pragma once

#include <lipout/course/bake.hpp>

namespace lipout {

/// A band of `Finish::stain` along the edge of a surface: the wet bank and the shallows of water,
/// the lip of a bunker, or the first cut round a fairway or a green. Empty for any other surface.
/// `ground` needs only its border to be exact.
[[nodiscard]] Mesh rim_of(const Mesh& ground, SurfaceId surface, const BakedCourse& course);

}  // namespace lipout
