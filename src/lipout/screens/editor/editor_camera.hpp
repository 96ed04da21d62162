#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/shell/input.hpp>
#include <lipout/view/camera.hpp>

namespace lipout {

/// A camera that looks down on a point of the ground. It glides to wherever it is sent.
class EditorCamera {
public:
    /// Takes in a box of the plan, with north ahead.
    void show(const BakedCourse& course, const Box2& box, Vec2 viewport);

    /// One tick of the keys, the right and middle buttons and the wheel, which zooms on `pivot`.
    /// With `dragged`, the ground follows the pointer as it does under the middle button.
    void steer(const Input& input, const BakedCourse& course, Vec3 pivot, bool dragged);

    void glide(const BakedCourse& course, double share = 0.15);
    void toggle_top_view();

    [[nodiscard]] bool is_top_view() const { return pitch_ == steepest_pitch; }
    [[nodiscard]] const Camera& camera() const { return camera_; }

private:
    static constexpr double usual_pitch = 55.0 * unit::degree;
    static constexpr double steepest_pitch = 89.0 * unit::degree;

    /// Moves the focus by pixels of the picture.
    void pan(Vec2 pixels, const BakedCourse& course, Vec2 viewport);
    void zoom(double factor, Vec3 pivot, const BakedCourse& course);

    Vec3 focus_{};
    double heading_ = 0.0;
    double pitch_ = usual_pitch;
    double range_ = 10.0;
    Camera camera_;
};

}  // namespace lipout
