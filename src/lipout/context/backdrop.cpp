#include <lipout/context/backdrop.hpp>

#include <lipout/scene/cameras.hpp>

#include <cmath>

namespace lipout {

Frame backdrop(const LoadedCourse& loaded, Vec2 viewport, double seconds, Quality quality) {
    constexpr double seconds_a_hole = 14.0;
    const BakedCourse& course = *loaded.baked;
    const int hole =
        static_cast<int>(seconds / seconds_a_hole) % static_cast<int>(course.holes.size());
    Camera camera = green_camera(course, hole);
    const double turn = 0.04 * (std::fmod(seconds, seconds_a_hole) - seconds_a_hole / 2.0);
    camera.eye = camera.target + angleAxis(turn, up) * (camera.eye - camera.target);
    return loaded.scene.frame(above_ground(course, camera), viewport,
                              {.hole = hole,
                               .clock = seconds,
                               .wind = {4.0, 0.0, 1.0},
                               .beacon = false,
                               .quality = quality});
}

}  // namespace lipout
