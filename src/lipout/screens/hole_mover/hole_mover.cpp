#include <lipout/screens/hole_mover/hole_mover.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/presenter/hud.hpp>
#include <lipout/shell/labels.hpp>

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
      picker_(loaded_) {}

Widgets HoleMover::buttons(Vec2 viewport) const {
    return foot_buttons({action_button(context_, Action::swing, "Place it"),
                         action_button(context_, Action::shot_kind, "Leave it where it is"),
                         action_button(context_, Action::pause, "Cancel")},
                        viewport);
}

Requests HoleMover::place(std::optional<Vec3> point) {
    if (!point) {
        return {Notice{unplayable_place}};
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
    picker_.move_cursor(input, row.at(input.pointer.position) == nullptr);
    const std::optional<Action> action = row.action_asked(input);
    if (action == Action::pause || goes_back(input)) {
        return {LeaveScreen{}};
    }
    if (action == Action::shot_kind) {
        return place(placing_cup_ ? cup_ : tee_);
    }
    const bool placed = action == Action::swing || confirms(input) || input.pointer.left.pressed;
    return placed ? place(picker_.ground_at_cursor(input.viewport)) : Requests{};
}

Frame HoleMover::draw(Vec2 viewport, double /*seconds_since_tick*/) const {
    Frame frame = picker_.frame(viewport, hole_, context_.quality);
    Canvas& canvas = frame.overlay;
    const double scale = ui_scale(viewport);
    const std::optional<Vec3> ground = picker_.ground_at_cursor(viewport);
    const Vec2 cursor = picker_.cursor(viewport);
    const Vec2 tee = project(frame.camera, viewport, tee_).value_or(cursor);
    const Vec2 cup = project(frame.camera, viewport, cup_).value_or(cursor);
    canvas.stroke({.points = {tee, placing_cup_ && !mowing_.is_waiting() ? cursor : cup},
                   .width = 2.0 * scale},
                  faded(theme::text, 0.7));
    for (const auto& [pixel, name] : {std::pair{tee, "Tee"}, {cup, "Cup"}}) {
        canvas.fill_disc(pixel, 5.0 * scale, theme::text);
        draw_caption(canvas, pixel - Vec2{0.0, 24.0 * scale}, name, body_style(scale), viewport.x);
    }
    picker_.draw_cursor(
        canvas, viewport,
        ground && placing_cup_
            ? distance_figure(length(plan(*ground - tee_)), context_.settings.units).text()
            : "",
        mowing_.is_waiting() ? "Mowing the hole…" : placing_hint(placing_cup_ ? "cup" : "tee"));
    buttons(viewport).draw(canvas, Vec2{-1.0});
    return frame;
}

}  // namespace lipout
