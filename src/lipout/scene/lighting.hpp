#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/view/frame.hpp>

namespace lipout {

/// Towards the sun, at the course's hour and latitude.
[[nodiscard]] Vec3 sun_over(const BakedCourse& course);

/// Gives a frame the sun and the sky of the course's daylight and climate.
void light_frame(Frame& frame, const BakedCourse& course);

}  // namespace lipout
