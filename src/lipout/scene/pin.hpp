#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/scene/course_scene.hpp>
#include <lipout/scene/viewpoint.hpp>

#include <optional>
#include <vector>

namespace lipout {

inline constexpr Color flag_color = rgb(0xF23B2F);

/// Whether its flag and its tee markers are small ones.
[[nodiscard]] bool is_miniature(const BakedCourse& course, const BakedHole& hole);

/// Adds the flagstick and flag of every hole.
void add_flags(Frame& frame, const Viewpoint& viewpoint, const BakedCourse& course,
               const SceneState& state);

/// The inside of a cup and then the opening that keeps the ground from covering it. Draw these
/// after whatever may be in the cup and before the ground.
[[nodiscard]] std::vector<Instance> cup_instances(const World& world, Vec3 centre);

/// The pale disc round a mini-golf cup that moves between pins, which paint on the carpet could not
/// follow. Empty for any other hole.
[[nodiscard]] std::optional<Instance> cup_halo(const BakedCourse& course, const BakedHole& hole);

/// The pixels that a hole's cup, flag and beacon take up; empty if they are behind the camera.
[[nodiscard]] std::optional<Box2> pin_in_picture(const BakedCourse& course, const BakedHole& hole,
                                                 const Viewpoint& viewpoint, bool flagstick_in);

}  // namespace lipout
