#include <lipout/screens/hole_mover/ball_placer.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/play/stations.hpp>
#include <lipout/presenter/hud.hpp>
#include <lipout/shell/labels.hpp>

#include <fmt/format.h>

#include <optional>

namespace lipout {

Widgets BallPlacer::buttons(Vec2 viewport) const {
    return foot_buttons({action_button(context_, Action::swing, "Play from here"),
                         action_button(context_, Action::pause, "Cancel")},
                        viewport);
}

Requests BallPlacer::update(const Input& input) {
    const Widgets row = buttons(input.viewport);
    picker_.move_cursor(input, row.at(input.pointer.position) == nullptr);
    const std::optional<Vec3> ground = picker_.ground_at_cursor(input.viewport);
    hole_ = ground ? nearest_hole(*loaded_->baked, *ground) : hole_;

    const std::optional<Action> action = row.action_asked(input);
    if (action == Action::pause || goes_back(input)) {
        return {LeaveScreen{}};
    }
    if (action != Action::swing && !confirms(input) && !input.pointer.left.pressed) {
        return {};
    }
    if (!ground) {
        return {Notice{unplayable_place}};
    }
    return {practice_from(context_, loaded_, hole_,
                          {lie_near(loaded_->baked->world, *ground).value()}, like_)};
}

Frame BallPlacer::draw(Vec2 viewport, double /*seconds_since_tick*/) const {
    Frame frame = picker_.frame(viewport, hole_, context_.quality);
    Canvas& canvas = frame.overlay;
    const double scale = ui_scale(viewport);
    const BakedHole& hole = loaded_->baked->holes[hole_];
    const std::optional<Vec3> ground = picker_.ground_at_cursor(viewport);
    if (const std::optional<Vec2> cup = project(frame.camera, viewport, hole.cup); cup && ground) {
        canvas.stroke({.points = {picker_.cursor(viewport), *cup}, .width = 2.0 * scale},
                      faded(theme::text, 0.7));
        canvas.fill_disc(*cup, 5.0 * scale, theme::text);
    }
    const double metres = length(plan(hole.cup - ground.value_or(hole.cup)));
    picker_.draw_cursor(
        canvas, viewport,
        fmt::format("{} to hole {}", distance_figure(metres, context_.settings.units).text(),
                    hole.number),
        placing_hint("ball"));
    buttons(viewport).draw(canvas, Vec2{-1.0});
    return frame;
}

}  // namespace lipout
