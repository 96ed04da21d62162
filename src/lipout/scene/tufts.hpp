#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/scene/course_scene.hpp>
#include <lipout/scene/viewpoint.hpp>

#include <span>

namespace lipout {

/// Adds blades of grass and a few buttercups to the kept rough near the eye, unless the quality is
/// low. They lie flat round a ball, so as not to hide it.
void add_tufts(Frame& frame, const Viewpoint& viewpoint, const BakedCourse& course,
               std::span<const SceneBall> balls);

}  // namespace lipout
