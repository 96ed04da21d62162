#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/scene/course_scene.hpp>
#include <lipout/scene/viewpoint.hpp>

#include <vector>

namespace lipout {

inline constexpr Color flag_color = rgb(0xF23B2F);

/// Adds the flagstick and flag of every hole.
void add_flags(Frame& frame, const Viewpoint& viewpoint, const BakedCourse& course,
               const SceneState& state);

/// The inside of a cup and then the opening that keeps the ground from covering it. Draw these
/// after whatever may be in the cup and before the ground.
[[nodiscard]] std::vector<Instance> cup_instances(const World& world, Vec3 centre);

/// Two dice, one on each side of the tee. One that would meet a wall stands closer, or is left out.
[[nodiscard]] std::vector<Instance> tee_markers(const BakedCourse& course, const BakedHole& hole);

}  // namespace lipout
