#include <lipout/screens/hole_mover/ground_picker.hpp>

#include <lipout/play/lie.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace lipout {

Camera GroundPicker::camera(Vec2 viewport) const {
    const Box3& bounds = loaded_->baked->bounds;
    const double span =
        std::max(bounds.size().z, bounds.size().x * viewport.y / viewport.x) / zoom_;
    const double height = 0.62 * span / std::tan(Camera{}.fov / 2.0);
    return {.eye = at_height(centre_, bounds.high.y + height),
            .target = at_height(centre_, bounds.low.y)};
}

std::optional<Vec3> GroundPicker::ground_at_cursor(Vec2 viewport) const {
    const Camera view = camera(viewport);
    const CameraRay ray = ray_through(view, viewport, cursor_ * viewport);
    const World& world = loaded_->baked->world;
    const double far = 4.0 * distance(view.eye, view.target);
    const std::optional<GroundPoint> ground =
        world.raycast(ray.origin, ray.origin + ray.direction * far);
    const std::optional<Lie> lie = ground ? lie_near(world, ground->position) : std::nullopt;
    return lie && is_playable(world, *lie) ? std::optional(ground->position) : std::nullopt;
}

std::string placing_hint(const std::string& thing) {
    return "Place the " + thing +
           for_pointer(": click, or use the arrows. The wheel zooms.", ": tap. Pinch to zoom.");
}

void GroundPicker::move_cursor(const Input& input, bool pointer_is_free) {
    const Vec2 way{input.held(Action::aim_right) - input.held(Action::aim_left),
                   input.held(Action::shorter_club) - input.held(Action::longer_club)};
    const double pace = input.held(Key::shift) ? 0.06 : 0.35;
    cursor_ =
        clamp(cursor_ + way * pace * tick_seconds * input.viewport.y / input.viewport, 0.0, 1.0);
    if (pointer_is_free && (input.pointer.motion != Vec2{} || input.pointer.left.pressed)) {
        cursor_ = input.pointer.position / input.viewport;
    }
    const double notches =
        input.pointer.wheel + input.repeated(letter('=')) - input.repeated(letter('-'));
    if (notches != 0.0) {
        // The point under the cursor stays there.
        const Camera view = camera(input.viewport);
        const double metres_a_pixel =
            distance(view.eye, view.target) / focal_length(view, input.viewport);
        const double before =
            std::exchange(zoom_, std::clamp(zoom_ * std::pow(1.3, notches), 1.0, 200.0));
        centre_ += (cursor_ - 0.5) * input.viewport * metres_a_pixel * (1.0 - before / zoom_);
        centre_ = zoom_ == 1.0 ? plan(loaded_->baked->bounds.centre()) : centre_;
    }
}

Frame GroundPicker::frame(Vec2 viewport, int hole, Quality quality) const {
    return loaded_->scene.frame(camera(viewport), viewport,
                                {.hole = hole, .beacon = false, .quality = quality});
}

void GroundPicker::draw_cursor(Canvas& canvas, Vec2 viewport, const std::string& words,
                               const std::string& heading) const {
    const double scale = ui_scale(viewport);
    const bool stays = ground_at_cursor(viewport).has_value();
    canvas.stroke({regular_polygon(cursor(viewport), 10.0 * scale, 20), 3.0 * scale, true},
                  stays ? theme::accent : theme::problem);
    if (!stays || !words.empty()) {
        draw_caption(canvas, cursor(viewport) + Vec2{0.0, 30.0 * scale},
                     stays ? words : "No ball stays here", label_style(scale), viewport.x);
    }
    draw_caption(canvas, {viewport.x / 2.0, 30.0 * scale}, heading, heading_style(scale, 17.0),
                 viewport.x);
}

}  // namespace lipout
