#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/formats/tables/shot_row.hpp>
#include <lipout/play/lie.hpp>
#include <lipout/play/practice.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/request.hpp>
#include <lipout/view/camera.hpp>
#include <lipout/view/canvas.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace lipout {

/// The range's ground. It is level and faces north, and each target is a hole, the nearest first.
[[nodiscard]] LoadedCoursePtr range_course();

/// An arc on the ground at every 50 yards or metres from the tee, with its figure clear of the
/// signs of the `targets`.
void draw_distance_marks(Canvas& canvas, const Camera& camera, Vec2 viewport,
                         std::span<const BakedHole> targets, Units units);

/// Where the sign over a target stands in the window; empty if it is behind the camera.
[[nodiscard]] Box2 target_sign(const Camera& camera, Vec2 viewport, const BakedHole& target);

void draw_target_sign(Canvas& canvas, const Box2& sign, const BakedHole& target, bool chosen,
                      Units units, double scale);

/// A shot's way to its finish, and its figures.
struct TracedShot {
    std::vector<Vec3> path;
    ShotRow row;
};

[[nodiscard]] Lie range_lie(const BakedCourse& range);
[[nodiscard]] Shot flight_of(const PracticeShot& shot, const BakedCourse& range);
[[nodiscard]] TracedShot traced(const PracticeShot& shot, const Shot& flight);

}  // namespace lipout
