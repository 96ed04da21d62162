#include <lipout/game/editor/editor_mode.hpp>

#include <lipout/course/edits/edits.hpp>
#include <lipout/shapes/polygon.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <variant>

namespace lipout {
namespace {

/// A round label on a stalk over a point, clear of what is there.
void draw_badge(Canvas& canvas, const PlanView& view, Vec2 point, std::string_view text,
                Color color) {
    const std::optional<Vec2> foot = view.pixel_of(point);
    if (!foot || !Box2{{0.0, 0.0}, view.viewport}.contains(*foot)) {
        return;
    }
    const double scale = ui_scale(view.viewport);
    const Vec2 head = *foot + Vec2{-14.0, -24.0} * scale;
    canvas.stroke({{*foot, head}, 1.5 * scale}, color);
    canvas.fill_disc(head, 12.0 * scale, theme::panel);
    canvas.fill_disc(head, 10.5 * scale, color);
    TextStyle style = heading_style(scale, 13.0, Align::centre);
    style.color = theme::on_accent;
    canvas.text(head, text, style);
}

void draw_dashes(Canvas& canvas, const PlanView& view, const std::vector<Vec2>& line) {
    const double total = polyline_length(line);
    const double gap =
        std::max(distance(view.camera.eye, view.camera.target) / 45.0, total / 150.0);
    for (int dash = 1; dash * gap < total; ++dash) {
        if (const std::optional<Vec2> pixel = view.pixel_of(point_along(line, dash * gap))) {
            canvas.fill_disc(*pixel, 1.8 * ui_scale(view.viewport), faded(theme::text, 0.8));
        }
    }
}

/// Points the way that the ball is meant to go past a machine, or that a picture's top lies.
void draw_heading(Canvas& canvas, const PlanView& view, const CourseItem& item, double reach) {
    const auto draw_arrow = [&](const auto& thing) {
        if constexpr (requires { thing.heading; }) {
            const auto at = [&](Vec2 own) {
                return thing.spot.position + turned(own * reach, thing.heading);
            };
            view.draw_line(canvas, {{at({-1, 0.5}), at({0, -0.8}), at({1, 0.5})}}, 2.0,
                           theme::accent);
        }
    };
    std::visit(draw_arrow, item);
}

/// A net that lies on the ground, and the height at its middle: from above, a slope hardly shows.
void draw_brush(Canvas& canvas, const PlanView& view, const PlanCursor& cursor, double radius) {
    const Vec2 middle = plan(cursor.floor);
    for (const double share : {-0.6, -0.2, 0.2, 0.6}) {
        const Vec2 end = radius * Vec2{std::sqrt(1.0 - share * share), share};
        const Vec2 start{-end.x, end.y};
        view.draw_line(canvas, {{middle + start, middle + end}}, 0.8, theme::text);
        view.draw_line(canvas, {{middle + perpendicular(start), middle + perpendicular(end)}}, 0.8,
                       theme::text);
    }
    view.draw_line(canvas, {regular_polygon(middle, radius, 48), true}, 2.0, theme::accent);
    const double scale = ui_scale(view.viewport);
    draw_caption(canvas, cursor.pixel + Vec2{64.0, -34.0} * scale,
                 fmt::format("Height {:.{}f} m", view.on_floor(middle).y, radius < 5.0 ? 2 : 1),
                 label_style(scale), view.viewport.x);
}

void draw_thumbnail(Canvas& canvas, const Shared<Image>& picture, Vec2 pointer, double scale) {
    const Vec2 size{picture->columns(), picture->rows()};
    canvas.picture(box_at(pointer + 16.0 * scale, size * (52.0 * scale / std::max(size.x, size.y))),
                   picture.pointer());
}

}  // namespace

void EditorMode::draw_holes(Canvas& canvas, const PlanView& view) const {
    const Hole& present = course().holes[hole_];
    draw_dashes(canvas, view, plan_of_play(present));
    for (const Vec2 turn : present.turns) {
        view.draw_dot(canvas, turn, 3.5, theme::text);
    }
    for (std::size_t pin = 0; pin < present.pins.size(); ++pin) {
        view.draw_dot(canvas, present.pins[pin].position, pin == 0 ? 3.5 : 2.5, theme::tracer);
    }
    for (const Hole& hole : course().holes) {
        if (hole.tee) {
            draw_badge(canvas, view, hole.tee->position, std::to_string(hole.number),
                       &hole == &present ? theme::accent : theme::muted);
            view.draw_dot(canvas, hole.tee->position, 3.5, theme::text);
        }
    }
    for (const CourseFault& fault : draft_.faults()) {
        if (fault.place) {
            draw_badge(canvas, view, *fault.place, "!", theme::problem);
        }
    }
}

void EditorMode::draw_grid(Canvas& canvas, const PlanView& view) const {
    constexpr int reach = 7;
    if (cursor_.grid < 0.8 * cursor_.reach) {
        return;
    }
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const Vec2 point = cursor_.snapped() + cursor_.grid * Vec2{column, row};
            const double nearness = 1.0 - length(Vec2{column, row}) / reach;
            if (const auto pixel = nearness > 0.0 ? view.pixel_of(point) : std::nullopt) {
                canvas.fill_disc(*pixel, 1.5 * ui_scale(view.viewport),
                                 faded(theme::text, nearness));
            }
        }
    }
}

void EditorMode::draw_sketch(Canvas& canvas, const PlanView& view, const CourseItem& preset) const {
    const std::vector<Vec2> points = sketch_.ahead(pen_place());
    const bool closes = points.size() > 2 && points.front() == points.back();
    const std::vector<Vec2> distinct = without_repeats(points, closes);
    view.draw_outline(canvas, with_lines(preset, {{distinct, closes}}), theme::accent);
    for (const Vec2 point : sketch_.points()) {
        view.draw_dot(canvas, point, 3.5, theme::text);
    }
    view.draw_dot(canvas, points.front(), closes ? 8.0 : 5.0, theme::accent);
    if (const double step = distance(points.back(), points[points.size() - 2]);
        step > 3.0 * cursor_.reach && !closes) {
        const double scale = ui_scale(view.viewport);
        draw_caption(canvas, cursor_.pixel + Vec2{0.0, -28.0 * scale},
                     fmt::format("{:.3g} m", step), label_style(scale), view.viewport.x);
    }
}

void EditorMode::draw_tool(Canvas& canvas, const PlanView& view) const {
    if (toolbox_.tool == EditorTool::select) {
        selection_.draw(canvas, view, course());
        return;
    }
    const Preset* preset = toolbox_.preset();
    if (preset != nullptr && cursor_.is_free) {
        draw_grid(canvas, view);
    }
    if (preset != nullptr && !sketch_.points().empty()) {
        draw_sketch(canvas, view, preset->item);
    }
    if (!cursor_.is_free) {
        return;
    }
    if (preset == nullptr) {
        draw_brush(canvas, view, cursor_, toolbox_.brush.radius);
        return;
    }
    if (is_drawn(preset->item)) {
        view.draw_dot(canvas, cursor_.snapped(), 3.5, theme::accent);
        return;
    }
    const CourseItem ghost = with_lines(preset->item, {{{cursor_.snapped()}}});
    view.draw_outline(canvas, ghost, theme::accent);
    draw_heading(canvas, view, ghost, cursor_.reach);
    if (const auto* sprite = std::get_if<SpriteObstacle>(&ghost)) {
        draw_thumbnail(canvas, sprite->picture, cursor_.pixel, ui_scale(view.viewport));
    }
}

Frame EditorMode::draw(Vec2 viewport, double seconds_since_tick) const {
    const PlanView view{*draft_.venue()->baked, camera_.camera(), viewport};
    Frame frame = draft_.venue()->scene.frame(view.camera, viewport,
                                              {.hole = baked_hole().value_or(0),
                                               .clock = time_ + seconds_since_tick,
                                               .beacon = false,
                                               .quality = context_.quality});
    draw_holes(frame.overlay, view);
    draw_tool(frame.overlay, view);
    if (!course().credit.empty()) {
        const double scale = ui_scale(viewport);
        draw_caption(frame.overlay, {viewport.x / 2.0, 25.0 * scale}, course().credit,
                     label_style(scale), viewport.x - 560.0 * scale);
    }
    if (!paused_) {
        controls_.draw(frame.overlay, cursor_.pixel);
    }
    return frame;
}

}  // namespace lipout
