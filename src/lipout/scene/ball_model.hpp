#pragma once

#include <lipout/physics/world.hpp>
#include <lipout/scene/course_scene.hpp>
#include <lipout/scene/viewpoint.hpp>

namespace lipout {

/// Whether a ball at this position is over a cup or down in it.
[[nodiscard]] bool is_in_a_cup(const World& world, Vec3 position);

/// Adds a ball and its shadow. Far away both are drawn larger than life, so they never vanish.
void add_ball(Frame& frame, const Viewpoint& viewpoint, const World& world, const SceneBall& ball);

}  // namespace lipout
