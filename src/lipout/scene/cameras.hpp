#pragma once

#include <lipout/view/camera.hpp>

namespace lipout {

struct BakedCourse;

/// The camera raised, if need be, until its eye is `clearance` metres over the ground.
[[nodiscard]] Camera above_ground(const BakedCourse& course, Camera camera, double clearance = 0.3);

/// Behind a ball that is about to be hit `reach` metres along a compass `heading`: the ball is
/// centred low and in plain sight. The shorter the shot, the nearer and steeper the view, but
/// `with_golfer` there is room for one.
[[nodiscard]] Camera address_camera(const BakedCourse& course, Vec3 ball, double heading,
                                    double reach, bool with_golfer = false);

/// From the front of someone who stands at `feet` and faces a compass `heading`.
[[nodiscard]] Camera portrait_camera(const BakedCourse& course, Vec3 feet, double heading);

// The standard views of a hole, by its index.
[[nodiscard]] Camera tee_camera(const BakedCourse& course, int hole);
[[nodiscard]] Camera green_camera(const BakedCourse& course, int hole);
[[nodiscard]] Camera above_camera(const BakedCourse& course, int hole, Vec2 viewport);

}  // namespace lipout
