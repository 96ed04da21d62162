#include <lipout/scene/cameras.hpp>

#include <lipout/core/units.hpp>
#include <lipout/course/bake.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

/// The eye moved until nothing stands between it and `subject`: up and over if that will do,
/// otherwise in under whatever roof there is.
Vec3 with_clear_sight(const World& world, Vec3 eye, Vec3 subject) {
    const double range = distance(eye, subject);
    for (int step = 0; step <= 12; ++step) {
        const Vec3 raised = eye + 0.08 * step * range * up;
        if (!world.raycast(subject, raised - 0.05 * range * up)) {
            return raised;
        }
    }
    // From against a low wall no height will do, and the ball gets its ring instead.
    const Vec3 over_a_wall = subject + 0.25 * up;
    if (!world.raycast(subject, over_a_wall) && !world.raycast(over_a_wall, eye)) {
        return eye;
    }
    const auto obstacle = world.raycast(subject, eye);
    return obstacle ? mix(subject, obstacle->position, 0.8) : eye;
}

/// Turned so that `subject` is `below` radians under the middle of the picture.
Camera looking_over(Vec3 eye, Vec3 subject, double below) {
    const Vec3 sight = subject - eye;
    const double pitch = std::atan2(sight.y, length(plan(sight))) + below;
    const Vec3 gaze =
        std::cos(pitch) * heading_vector(heading_of(plan(sight))) + std::sin(pitch) * up;
    return {.eye = eye, .target = eye + 2.0 * length(sight) * gaze};
}

}  // namespace

Camera above_ground(const BakedCourse& course, Camera camera, double clearance) {
    // Past the edge, the land carries on from the nearest ground.
    const Vec2 inset = 1e-4 * plan(course.bounds.size());
    const Vec2 point =
        clamp(plan(camera.eye), plan(course.bounds.low) + inset, plan(course.bounds.high) - inset);
    const Vec3 probe = at_height(point, camera.eye.y);
    auto floor = course.world.ground_below(probe);
    if (!floor) {
        floor = course.world.ground_near(probe);
    }
    camera.eye.y =
        std::max(camera.eye.y, (floor ? floor->position.y : course.bounds.low.y) + clearance);
    return camera;
}

Camera address_camera(const BakedCourse& course, Vec3 ball, double heading, double reach,
                      bool with_golfer) {
    const double full = glm::smoothstep(0.0, 1.0, std::sqrt(std::max(reach, 0.0) / 90.0));
    const double back = glm::mix(with_golfer ? 3.0 : 1.5, 5.2, full);
    const double height = glm::mix(with_golfer ? 1.7 : 0.85, 1.75, full);
    Camera camera{.eye = ball - back * heading_vector(heading) + height * up};
    camera = above_ground(course, camera, 0.5 * height);
    return looking_over(with_clear_sight(course.world, camera.eye, ball), ball,
                        12.5 * unit::degree);
}

Camera portrait_camera(const BakedCourse& course, Vec3 feet, double heading) {
    const Vec3 chest = feet + 1.25 * up;
    const Camera camera = above_ground(course, {.eye = chest + 4.4 * heading_vector(heading)}, 1.0);
    return {.eye = with_clear_sight(course.world, camera.eye, chest), .target = chest};
}

Camera tee_camera(const BakedCourse& course, int hole) {
    const BakedHole& played = course.holes[hole];
    return address_camera(course, played.tee + 0.02 * up,
                          heading_of(plan(played.line[1] - played.tee)), played.length);
}

Camera green_camera(const BakedCourse& course, int hole) {
    const BakedHole& played = course.holes[hole];
    const double approach = heading_of(plan(played.cup - played.line[played.line.size() - 2]));
    const double back = std::clamp(0.45 * played.length, 1.0, 24.0);
    Camera camera{.eye =
                      played.cup - back * heading_vector(approach + 0.3) + (0.5 + 0.2 * back) * up};
    camera = above_ground(course, camera, 0.12 * back);
    return looking_over(with_clear_sight(course.world, camera.eye, played.cup + 0.05 * up),
                        played.cup, 5.0 * unit::degree);
}

Camera above_camera(const BakedCourse& course, int hole, Vec2 viewport) {
    const BakedHole& played = course.holes[hole];
    // The hole runs along the longer side of the picture.
    const bool wide = viewport.x > viewport.y;
    const double heading = heading_of(plan(played.cup - played.tee)) - (wide ? pi / 2.0 : 0.0);
    Box2 extent;
    for (const Vec3 point : played.line) {
        extent.add(turned(plan(point - played.tee), -heading));
    }
    const double margin = std::min(0.2 * length(extent.size()) + 1.1, 45.0);
    const Vec2 half = extent.size() / 2.0 + margin;
    Camera camera;
    const double aspect = std::max(viewport.x, 1.0) / std::max(viewport.y, 1.0);
    const double range = std::max(half.x / aspect, half.y) / std::tan(camera.fov / 2.0);
    constexpr double pitch = 58.0 * unit::degree;
    camera.target = at_height(plan(played.tee) + turned(extent.centre(), heading),
                              (played.tee.y + played.cup.y) / 2.0);
    camera.eye =
        camera.target + range * (std::sin(pitch) * up - std::cos(pitch) * heading_vector(heading));
    return above_ground(course, camera, 0.2 * range);
}

}  // namespace lipout
