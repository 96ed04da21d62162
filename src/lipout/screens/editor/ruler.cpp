#include <lipout/screens/editor/ruler.hpp>

#include <lipout/screens/editor/lengths.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/pen.hpp>
#include <lipout/text/numbers.hpp>

#include <fmt/core.h>

#include <cmath>
#include <cstddef>
#include <string>

namespace lipout {
namespace {

Vec2 point_to_measure(const PlanCursor& cursor, const Course& course) {
    Vec2 nearest = cursor.snapped();
    double reach = cursor.reach;
    const auto try_mark = [&](Vec2 mark) {
        if (const double gap = distance(mark, plan(cursor.floor)); gap < reach) {
            reach = gap;
            nearest = mark;
        }
    };
    for (const Hole& hole : course.holes) {
        for (const Vec2 point : plan_of_play(hole)) {
            try_mark(point);
        }
        for (const Spot& pin : hole.pins) {
            try_mark(pin.position);
        }
    }
    return nearest;
}

double rise_along(const std::vector<Vec2>& line, const PlanView& view) {
    return rounded(view.on_floor(line.back()).y - view.on_floor(line.front()).y, 3);
}

std::string rise_words(double rise, Units units) {
    return rise == 0.0 ? "level"
                       : distance_text(std::abs(rise), units) + (rise > 0.0 ? " up" : " down");
}

}  // namespace

void Ruler::update(const Input& input, const PlanCursor& cursor, const Course& course) {
    pointed_ = cursor.is_free ? std::optional(point_to_measure(cursor, course)) : std::nullopt;
    const PointerButton& button = input.pointer.left;
    const bool is_elsewhere =
        pointed_ && !points_.empty() && distance(*pointed_, points_.back()) > cursor.reach;
    if (button.pressed && pointed_) {
        if (is_ended_ || points_.empty()) {
            points_ = {*pointed_};
            is_ended_ = false;
        } else if (is_elsewhere) {
            points_.push_back(*pointed_);
        } else {
            is_ended_ = points_.size() > 1;
        }
    } else if (button.released && is_elsewhere && points_.size() == 1) {
        points_.push_back(*pointed_);
        is_ended_ = true;
    } else if (input.pressed(Key::enter) || input.pressed(Key::pad_a)) {
        is_ended_ = points_.size() > 1;
    } else if (input.repeated(Key::backspace) && !points_.empty()) {
        points_.pop_back();
        is_ended_ = false;
    }
}

std::vector<Vec2> Ruler::line() const {
    std::vector<Vec2> points = points_;
    if (pointed_ && !is_ended_ && (points.empty() || points.back() != *pointed_)) {
        points.push_back(*pointed_);
    }
    return points;
}

std::vector<Widget> Ruler::readings(const PlanView& view, Units units) const {
    const std::vector<Vec2> points = line();
    const double metres = points.size() < 2 ? 0.0 : polyline_length(points);
    const bool has_length = metres > 0.0;
    const double rise = has_length ? rise_along(points, view) : 0.0;
    return {
        dial("Distance", has_length ? distance_text(metres, units) : "-", nullptr,
             "Along the ruler, seen from above"),
        dial("Rise", has_length ? capitalised(rise_words(rise, units)) : "-", nullptr,
             "From its first point to its last"),
        dial("Slope", has_length ? fmt::format("{:.1f}%", 100.0 * std::abs(rise) / metres) : "-",
             nullptr, "The rise over the distance")};
}

const char* Ruler::hint() const {
    return is_ended_ ? for_pointer("Click or drag to measure again. Esc clears the line",
                                   "Tap or drag to measure again. Back clears the line")
                     : next_point_hint();
}

void Ruler::draw(Canvas& canvas, const PlanView& view, Units units) const {
    const std::vector<Vec2> points = line();
    view.draw_line(canvas, {points}, 2.0, theme::accent);
    for (const Vec2 point : points) {
        view.draw_dot(canvas, point, 3.5, theme::text);
    }
    if (points.size() < 2) {
        return;
    }
    const double scale = ui_scale(view.viewport);
    for (std::size_t leg = 1; points.size() > 2 && leg < points.size(); ++leg) {
        const std::optional<Vec2> from = view.pixel_of(points[leg - 1]);
        const std::optional<Vec2> to = view.pixel_of(points[leg]);
        if (from && to && distance(*from, *to) > 90.0 * scale) {
            draw_caption(canvas, (*from + *to) / 2.0,
                         distance_text(distance(points[leg - 1], points[leg]), units),
                         label_style(scale), view.viewport.x);
        }
    }
    if (const std::optional<Vec2> end = view.pixel_of(points.back())) {
        draw_caption(canvas, *end - Vec2{0.0, 28.0 * scale},
                     distance_text(polyline_length(points), units) + " · " +
                         rise_words(rise_along(points, view), units),
                     body_style(scale), view.viewport.x);
    }
}

void draw_scale_bar(Canvas& canvas, const PlanView& view, Units units) {
    // In units of layout. It stands clear of the dock and of the hint over it.
    constexpr double longest = 150.0;
    constexpr Vec2 margin{20.0, 124.0};
    const double scale = ui_scale(view.viewport);
    const double pixels_a_metre =
        focal_length(view.camera, view.viewport) / distance(view.camera.eye, view.camera.target);
    const double metres = round_distance_within(longest * scale / pixels_a_metre, units);
    const Vec2 left{margin.x * scale, view.viewport.y - margin.y * scale};
    const Vec2 right = left + Vec2{metres * pixels_a_metre, 0.0};
    const Vec2 tick{0.0, 6.0 * scale};
    draw_strip(canvas, {left - Vec2{10.0, 26.0} * scale, right + Vec2{10.0, 8.0} * scale}, scale);
    canvas.stroke({{left - tick, left, right, right - tick}, 2.0 * scale}, theme::text);
    TextStyle style = label_style(scale, Align::centre);
    style.color = theme::text;
    canvas.text((left + right) / 2.0 - 2.2 * tick, distance_text(metres, units), style);
}

}  // namespace lipout
