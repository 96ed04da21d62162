#pragma once

#include <lipout/course/bake.hpp>

namespace lipout {

/// A band to be blended over the inside edge of a hazard: the shallows of water, or the earth under
/// the lip of a bunker. Empty for any other surface. `ground` needs only its border to be exact.
[[nodiscard]] Mesh rim_of(const Mesh& ground, SurfaceId surface, const BakedCourse& course);

}  // namespace lipout
