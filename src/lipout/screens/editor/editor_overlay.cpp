#include <lipout/screens/editor/editor_overlay.hpp>

#include <lipout/course/tees.hpp>
#include <lipout/screens/editor/lengths.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/text/numbers.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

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
void draw_brush(Canvas& canvas, const PlanView& view, const PlanCursor& cursor, double radius,
                Units units) {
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
    draw_caption(
        canvas, cursor.pixel + Vec2{64.0, -34.0} * scale,
        "Height " + size_text(rounded(view.on_floor(middle).y, radius < 5.0 ? 3 : 2), units),
        label_style(scale), view.viewport.x);
}

void draw_thumbnail(Canvas& canvas, const Shared<Image>& picture, Vec2 pointer, double scale) {
    const Vec2 size{picture->columns(), picture->rows()};
    canvas.picture(box_at(pointer + 16.0 * scale, size * (52.0 * scale / std::max(size.x, size.y))),
                   picture.pointer());
}

/// Of the present hole, in their colours: a dot where one is placed, and a ring where it is made.
void draw_tee_sets(Canvas& canvas, const PlanView& view, const CourseEditor& editor) {
    const std::optional<int> index = editor.baked_hole();
    const BakedCourse& baked = *editor.draft.loaded()->baked;
    for (std::size_t set = 0; index && set < baked.tee_sets.size(); ++set) {
        const BakedTee tee = tee_of(baked.holes[*index], set);
        if (set == 0
                ? tee.position != baked.holes[*index].tee
                : !tee.is_made || tee.position != tee_of(baked.holes[*index], set - 1).position) {
            view.draw_dot(canvas, plan(tee.position), 6.0, color_of(baked.tee_sets[set]));
            if (tee.is_made) {
                view.draw_dot(canvas, plan(tee.position), 2.0, theme::panel);
            }
        }
    }
}

void draw_holes(Canvas& canvas, const PlanView& view, const CourseEditor& editor) {
    const Hole& present = editor.course().holes[editor.hole];
    draw_dashes(canvas, view, plan_of_play(present));
    draw_tee_sets(canvas, view, editor);
    for (const Vec2 turn : present.turns) {
        view.draw_dot(canvas, turn, 3.5, theme::text);
    }
    for (std::size_t pin = 0; pin < present.pins.size(); ++pin) {
        view.draw_dot(canvas, present.pins[pin].position, pin == 0 ? 3.5 : 2.5, theme::tracer);
    }
    for (const Hole& hole : editor.course().holes) {
        if (hole.tee) {
            draw_badge(canvas, view, hole.tee->position, std::to_string(hole.number),
                       &hole == &present ? theme::accent : theme::muted);
            view.draw_dot(canvas, hole.tee->position, 3.5, theme::text);
        }
    }
    for (const CourseFault& fault : editor.draft.faults()) {
        if (fault.place) {
            draw_badge(canvas, view, *fault.place, "!", theme::problem);
        }
    }
}

/// Beside the tee, bend or cup that is picked, so that it can be read during a drag.
void draw_hole_length(Canvas& canvas, const PlanView& view, const CourseEditor& editor) {
    const std::optional<CourseItem> mark = editor.selection.item(editor.course());
    const std::optional<ItemId>& id = editor.selection.id();
    const std::optional<double> metres = editor.hole_length();
    if (!mark || !id || !id->is_mark() || !metres) {
        return;
    }
    const int par = editor.course().holes[editor.hole].par;
    std::string text = fmt::format("Par {} · {}", par, distance_text(*metres, editor.units));
    const BakedCourse& baked = *editor.draft.loaded()->baked;
    if (const auto* tee = std::get_if<TeeMark>(&*mark); tee != nullptr && !tee->set.empty()) {
        const std::optional<int> hole = editor.baked_hole();
        const std::optional<std::size_t> set = find_tee_set(baked, tee->set);
        if (hole && set) {
            text = fmt::format("{} from the {} tee",
                               distance_text(tee_of(baked.holes[*hole], *set).length, editor.units),
                               tee->set);
        }
    } else if (editor.course().kind == CourseKind::golf && par_for_length(*metres) != par) {
        text += fmt::format(", the length of a par {}", par_for_length(*metres));
    }
    if (const std::optional<Vec2> pixel = view.pixel_of(lines_of(*mark).front().points.front())) {
        const double scale = ui_scale(view.viewport);
        draw_caption(canvas, *pixel + Vec2{0.0, 36.0 * scale}, text, body_style(scale),
                     view.viewport.x);
    }
}

void draw_grid(Canvas& canvas, const PlanView& view, const CourseEditor& editor) {
    constexpr int reach = 7;
    if (editor.cursor.grid < 0.8 * editor.cursor.reach) {
        return;
    }
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const Vec2 point = editor.cursor.snapped() + editor.cursor.grid * Vec2{column, row};
            const double nearness = 1.0 - length(Vec2{column, row}) / reach;
            if (const auto pixel = nearness > 0.0 ? view.pixel_of(point) : std::nullopt) {
                canvas.fill_disc(*pixel, 1.5 * ui_scale(view.viewport),
                                 faded(theme::text, nearness));
            }
        }
    }
}

void draw_pen(Canvas& canvas, const PlanView& view, const CourseEditor& editor,
              const CourseItem& preset) {
    const std::vector<Vec2> points = editor.pen.ahead(editor.pen_place());
    const bool closes = points.size() > 2 && points.front() == points.back();
    const std::vector<Vec2> distinct = without_repeats(points, closes);
    view.draw_outline(canvas, with_lines(preset, {{distinct, closes}}), theme::accent);
    for (const Vec2 point : editor.pen.points()) {
        view.draw_dot(canvas, point, 3.5, theme::text);
    }
    view.draw_dot(canvas, points.front(), closes ? 8.0 : 5.0, theme::accent);
    if (const double step = distance(points.back(), points[points.size() - 2]);
        step > 3.0 * editor.cursor.reach && !closes) {
        const double scale = ui_scale(view.viewport);
        draw_caption(canvas, editor.cursor.pixel + Vec2{0.0, -28.0 * scale},
                     distance_text(step, editor.units), label_style(scale), view.viewport.x);
    }
}

void draw_tool(Canvas& canvas, const PlanView& view, const CourseEditor& editor) {
    if (editor.toolbox.tool == EditorTool::select) {
        editor.selection.draw(canvas, view, editor.course());
        draw_hole_length(canvas, view, editor);
        return;
    }
    if (editor.toolbox.tool == EditorTool::ruler) {
        editor.ruler.draw(canvas, view, editor.units);
        return;
    }
    const Preset* preset = editor.toolbox.preset();
    if (preset != nullptr && editor.cursor.is_free) {
        draw_grid(canvas, view, editor);
    }
    if (preset != nullptr && !editor.pen.points().empty()) {
        draw_pen(canvas, view, editor, preset->item);
    }
    if (!editor.cursor.is_free) {
        return;
    }
    if (preset == nullptr) {
        draw_brush(canvas, view, editor.cursor, editor.toolbox.brush.radius, editor.units);
        return;
    }
    if (is_drawn(preset->item)) {
        view.draw_dot(canvas, editor.cursor.snapped(), 3.5, theme::accent);
        return;
    }
    const CourseItem ghost = with_lines(preset->item, {{{editor.cursor.snapped()}}});
    view.draw_outline(canvas, ghost, theme::accent);
    draw_heading(canvas, view, ghost, editor.cursor.reach);
    if (const auto* sprite = std::get_if<SpriteObstacle>(&ghost)) {
        draw_thumbnail(canvas, sprite->picture, editor.cursor.pixel, ui_scale(view.viewport));
    }
}

}  // namespace

void draw_editor_overlay(Canvas& canvas, const PlanView& view, const CourseEditor& editor) {
    draw_holes(canvas, view, editor);
    draw_tool(canvas, view, editor);
}

}  // namespace lipout
