#include <lipout/screens/editor/editor_camera.hpp>

#include <lipout/scene/cameras.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace lipout {
namespace {

double key_axis(const Input& input, std::array<Key, 2> less, std::array<Key, 2> more) {
    const auto is_held = [&](Key key) { return input.held(key) && !input.held(Key::control); };
    return (std::ranges::any_of(more, is_held) ? 1.0 : 0.0) -
           (std::ranges::any_of(less, is_held) ? 1.0 : 0.0);
}

Vec3 focus_at(const BakedCourse& course, Vec2 point, double usual_height) {
    point = clamp(point, plan(course.bounds.low), plan(course.bounds.high));
    const std::optional<GroundPoint> floor = floor_of(course, {point});
    return at_height(point, floor ? floor->position.y : usual_height);
}

}  // namespace

void EditorCamera::show(const BakedCourse& course, const Box2& box, Vec2 viewport) {
    // Cards cover the sides of the window, and the dock its foot.
    const double height =
        std::max(1.7 * box.size().x * viewport.y / viewport.x, 1.3 * box.size().y);
    range_ = height / (2.0 * std::tan(camera_.fov / 2.0));
    heading_ = 0.0;
    focus_ = focus_at(course, box.centre() + Vec2{0.0, 0.1 * height}, course.bounds.centre().y);
}

void EditorCamera::steer(const Input& input, const BakedCourse& course, Vec3 pivot, bool dragged) {
    const Pointer& pointer = input.pointer;
    const Vec2 keys{key_axis(input, {Key::left, letter('A')}, {Key::right, letter('D')}),
                    key_axis(input, {Key::up, letter('W')}, {Key::down, letter('S')})};
    Vec2 pixels = keys * input.viewport.y * tick_seconds;
    if (dragged || pointer.middle.down || (pointer.right.down && input.held(Key::shift))) {
        pixels -= pointer.motion;
    } else if (pointer.right.down) {
        const Vec2 turn = 3.0 * pointer.motion / input.viewport.y;
        heading_ += turn.x;
        pitch_ = std::clamp(pitch_ + turn.y, 12.0 * unit::degree, steepest_pitch);
    }
    if (pixels != Vec2{}) {
        pan(pixels, course, input.viewport);
    }
    if (pointer.wheel != 0.0) {
        zoom(std::pow(0.85, pointer.wheel), pivot, course);
    }
    const double closer =
        key_axis(input, {letter('-'), Key::page_down}, {letter('='), Key::page_up});
    if (closer != 0.0) {
        zoom(std::pow(0.25, closer * tick_seconds), focus_, course);
    }
}

void EditorCamera::pan(Vec2 pixels, const BakedCourse& course, Vec2 viewport) {
    const Vec2 metres = pixels * range_ / focal_length(camera_, viewport);
    const Vec2 step = turned({metres.x, metres.y / std::sin(pitch_)}, heading_);
    const Vec3 on_ground = focus_at(course, plan(focus_) + step, focus_.y);
    // Rising no faster than it moves, the view does not jump at a cliff.
    const double rise = std::clamp(on_ground.y - focus_.y, -length(step), length(step));
    focus_ = at_height(plan(on_ground), focus_.y + 0.3 * rise);
}

void EditorCamera::zoom(double factor, Vec3 pivot, const BakedCourse& course) {
    const double farthest = 2.0 * length(course.bounds.size()) + 10.0;
    const double range = std::clamp(range_ * factor, 0.7, farthest);
    focus_ = mix(pivot, focus_, range / range_);
    range_ = range;
}

void EditorCamera::glide(const BakedCourse& course, double share) {
    const Vec3 back = std::sin(pitch_) * up - std::cos(pitch_) * heading_vector(heading_);
    const Camera goal = above_ground(course, {focus_ + range_ * back, focus_}, 0.05 * range_);
    // Once it is there it must stand quite still, or its shadows would be drawn again and again.
    const double way = distance(camera_.eye, goal.eye) + distance(camera_.target, goal.target);
    camera_ = way < 1e-3 * range_ ? goal : blend(camera_, goal, share);
}

void EditorCamera::toggle_top_view() {
    pitch_ = is_top_view() ? usual_pitch : steepest_pitch;
    heading_ = 0.0;
}

}  // namespace lipout
