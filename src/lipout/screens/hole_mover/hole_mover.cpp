#include <lipout/screens/hole_mover/hole_mover.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/presenter/hud.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

namespace lipout {

HoleMover::HoleMover(const Context& context, LoadedCoursePtr loaded, int hole)
    : context_(context),
      loaded_(std::move(loaded)),
      hole_(hole),
      tee_(loaded_->baked->holes[hole].tee),
      cup_(loaded_->baked->holes[hole].cup),
      centre_(plan(loaded_->baked->bounds.centre())) {}

Camera HoleMover::camera(Vec2 viewport) const {
    const Box3& bounds = loaded_->baked->bounds;
    const double span =
        std::max(bounds.size().z, bounds.size().x * viewport.y / viewport.x) / zoom_;
    const double height = 0.62 * span / std::tan(Camera{}.fov / 2.0);
    return {.eye = at_height(centre_, bounds.high.y + height),
            .target = at_height(centre_, bounds.low.y)};
}

std::optional<Vec3> HoleMover::ground_at_cursor(Vec2 viewport) const {
    const Camera view = camera(viewport);
    const CameraRay ray = ray_through(view, viewport, cursor_ * viewport);
    const World& world = loaded_->baked->world;
    const double far = 4.0 * distance(view.eye, view.target);
    const std::optional<GroundPoint> ground =
        world.raycast(ray.origin, ray.origin + ray.direction * far);
    const std::optional<Lie> lie = ground ? lie_near(world, ground->position) : std::nullopt;
    return lie && is_playable(world, *lie) ? std::optional(ground->position) : std::nullopt;
}

Widgets HoleMover::buttons(Vec2 viewport) const {
    return foot_buttons({action_button(context_, Action::swing, "Place it"),
                         action_button(context_, Action::shot_kind, "Leave it where it is"),
                         action_button(context_, Action::pause, "Cancel")},
                        viewport);
}

void HoleMover::move_cursor(const Input& input, bool pointer_is_free) {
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

Requests HoleMover::place(std::optional<Vec3> point) {
    if (!point) {
        return {Notice{"A ball would not stay there: choose dry, gentle ground"}};
    }
    if (!placing_cup_) {
        tee_ = *point;
        placing_cup_ = true;
        return {PlaySound{}};
    }
    if (distance(tee_, *point) < 4.0 * cup_radius) {
        return {Notice{"The cup must be clear of the tee"}};
    }
    cup_ = *point;
    const auto mow = [loaded = loaded_, hole = hole_, tee = tee_, cup = cup_] {
        return with_hole_moved(*loaded, hole, tee, cup);
    };
    const auto play = [this](const LoadedCoursePtr& moved) {
        return Requests{
            new_round(context_, *moved, practice_setup(context_, hole_), Arrival::on_the_tee)};
    };
    return {PlaySound{}, compute(mowing_, mow, play)};
}

Requests HoleMover::update(const Input& input) {
    if (mowing_.is_waiting()) {
        return {};
    }
    const Widgets row = buttons(input.viewport);
    move_cursor(input, row.at(input.pointer.position) == nullptr);
    const std::optional<Action> action = row.action_asked(input);
    if (action == Action::pause || goes_back(input)) {
        return {LeaveScreen{}};
    }
    if (action == Action::shot_kind) {
        return place(placing_cup_ ? cup_ : tee_);
    }
    const bool placed = action == Action::swing || confirms(input) || input.pointer.left.pressed;
    return placed ? place(ground_at_cursor(input.viewport)) : Requests{};
}

Frame HoleMover::draw(Vec2 viewport, double /*seconds_since_tick*/) const {
    const Camera view = camera(viewport);
    Frame frame = loaded_->scene.frame(
        view, viewport, {.hole = hole_, .beacon = false, .quality = context_.quality});
    Canvas& canvas = frame.overlay;
    const double scale = ui_scale(viewport);
    const std::optional<Vec3> ground = ground_at_cursor(viewport);
    const Vec2 cursor = cursor_ * viewport;
    const Vec2 tee = project(view, viewport, tee_).value_or(cursor);
    const Vec2 cup = project(view, viewport, cup_).value_or(cursor);
    canvas.stroke({.points = {tee, placing_cup_ && !mowing_.is_waiting() ? cursor : cup},
                   .width = 2.0 * scale},
                  faded(theme::text, 0.7));
    for (const auto& [pixel, name] : {std::pair{tee, "Tee"}, {cup, "Cup"}}) {
        canvas.fill_disc(pixel, 5.0 * scale, theme::text);
        draw_caption(canvas, pixel - Vec2{0.0, 24.0 * scale}, name, body_style(scale), viewport.x);
    }
    canvas.stroke({regular_polygon(cursor, 10.0 * scale, 20), 3.0 * scale, true},
                  ground ? theme::accent : theme::problem);
    const std::string verdict =
        !ground ? "No ball stays here"
        : placing_cup_
            ? distance_figure(length(plan(*ground - tee_)), context_.settings.units).text()
            : "";
    if (!verdict.empty()) {
        draw_caption(canvas, cursor + Vec2{0.0, 30.0 * scale}, verdict, label_style(scale),
                     viewport.x);
    }
    draw_caption(canvas, {viewport.x / 2.0, 30.0 * scale},
                 mowing_.is_waiting()
                     ? "Mowing the hole…"
                     : fmt::format("Place the {}: click, or use the arrows. The wheel zooms.",
                                   placing_cup_ ? "cup" : "tee"),
                 heading_style(scale, 17.0), viewport.x);
    buttons(viewport).draw(canvas, Vec2{-1.0});
    return frame;
}

}  // namespace lipout
