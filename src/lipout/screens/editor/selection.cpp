#include <lipout/screens/editor/selection.hpp>

#include <lipout/course/edits/edits.hpp>
#include <lipout/screens/editor/toolbox.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

// In units of layout.
constexpr double handle_reach = 10.0;
constexpr double shortest_split_edge = 44.0;
constexpr double least_drag = 4.0;

/// Marks are drawn over everything, so one that is inside a wall can still be picked.
std::optional<ItemId> item_under(const PlanCursor& cursor, const Course& course) {
    const std::optional<ItemId> on_floor = item_near(course, plan(cursor.floor), cursor.reach);
    if ((on_floor && on_floor->is_mark()) || cursor.touched == plan(cursor.floor)) {
        return on_floor;
    }
    return item_near(course, cursor.touched, cursor.reach);
}

}  // namespace

bool shows_points(const CourseItem& item, const PlanView& view) {
    if (!is_drawn(item)) {
        return false;
    }
    const ItemLine line = lines_of(item).front();
    std::vector<Vec2> seen;  // In units of layout.
    for (const Vec2 point : line.points) {
        const std::optional<Vec2> pixel = view.pixel_of(point);
        if (!pixel) {
            return true;  // It reaches behind the camera.
        }
        seen.push_back(*pixel / ui_scale(view.viewport));
    }
    const double around = polyline_length(seen, line.closed);
    // The radius of a disc, and the width of a strip.
    const bool has_middle =
        !is_area(item) || 2.0 * std::abs(signed_area(seen)) > 1.5 * handle_reach * around;
    return has_middle && around > handle_reach * std::max(static_cast<double>(seen.size()), 3.0);
}

void Selection::pick(std::optional<ItemId> id) {
    *this = {};
    id_ = id;
}

std::optional<CourseItem> Selection::item(const Course& course) const {
    return id_ ? item_of(course, *id_) : std::nullopt;
}

std::vector<Selection::Handle> Selection::handles_of(const CourseItem& item, const PlanView& view) {
    if (!shows_points(item, view)) {
        return {};
    }
    std::vector<Handle> handles;
    const std::vector<ItemLine> lines = lines_of(item);
    const std::vector<ItemLine> curves = outlines_of(item);
    const double focal = focal_length(view.camera, view.viewport) / ui_scale(view.viewport);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const std::vector<Vec2>& points = lines[line].points;
        for (std::size_t i = 0; i < points.size(); ++i) {
            handles.push_back({line, i, points[i]});
            const Vec2 next = points[(i + 1) % points.size()];
            const double range = distance(view.camera.eye, at_height(next, view.camera.target.y));
            if ((lines[line].closed || i + 1 < points.size()) &&
                distance(points[i], next) * focal > shortest_split_edge * range) {
                const PolylinePoint halfway = nearest_on_polyline(
                    curves[line].points, (points[i] + next) / 2.0, curves[line].closed);
                handles.push_back({line, i + 1, halfway.position, true});
            }
        }
    }
    return handles;
}

std::optional<Selection::Handle> Selection::handle_at(Vec2 pixel, const PlanView& view,
                                                      const Course& course) const {
    const std::optional<CourseItem> picked = item(course);
    std::optional<Handle> nearest;
    double reach = handle_reach * ui_scale(view.viewport);
    for (const Handle& handle : picked ? handles_of(*picked, view) : std::vector<Handle>{}) {
        const double gap = distance(view.pixel_of(handle.position).value_or(Vec2{-1e9}), pixel);
        if (gap < reach) {
            reach = gap;
            nearest = handle;
        }
    }
    return nearest;
}

void Selection::begin_drag(const PlanCursor& cursor, const PlanView& view, const Course& course) {
    point_ = handle_at(cursor.pixel, view, course);
    if (point_) {
        drag_ = {cursor, item(course)};
        return;
    }
    // Areas cover most of a course, so one moves only if it was picked before.
    const std::optional<CourseItem> touched = pointed_ ? item_of(course, *pointed_) : std::nullopt;
    if (touched && (!is_area(*touched) || pointed_ == id_)) {
        id_ = pointed_;
        drag_ = {cursor, touched};
    } else {
        drag_ = {cursor};
    }
}

CourseItem Selection::dragged(CourseItem item, const PlanCursor& start,
                              const PlanCursor& cursor) const {
    std::vector<ItemLine> lines = lines_of(item);
    if (!point_) {
        const Vec2 anchor = lines[0].points.empty() ? Vec2{} : lines[0].points[0];
        const Vec2 step = cursor.snap(anchor + plan(cursor.floor - start.floor)) - anchor;
        return moved_by(std::move(item), step);
    }
    std::vector<Vec2>& points = lines[point_->line].points;
    if (point_->is_new) {
        points.emplace(points.begin() + static_cast<std::ptrdiff_t>(point_->index));
    }
    points[point_->index] = cursor.snapped();
    return with_lines(std::move(item), std::move(lines));
}

void Selection::update(const Pointer& pointer, const PlanCursor& cursor, const PlanView& view,
                       CourseHistory& history) {
    const Course& course = history.present();
    if (const std::optional<CourseItem> picked = item(course); !picked) {
        id_.reset();
        point_.reset();
    } else if (point_ && !drag_ && !shows_points(*picked, view)) {
        point_.reset();
    }
    if (!drag_ && (pointer.motion != Vec2{} || pointer.left.pressed)) {
        pointed_ = cursor.is_free ? item_under(cursor, course) : std::nullopt;
    }
    if (pointer.left.pressed && cursor.is_free) {
        begin_drag(cursor, view, course);
    }
    if (!drag_) {
        return;
    }
    drag_->has_moved = drag_->has_moved || distance(cursor.pixel, drag_->start.pixel) >
                                               least_drag * ui_scale(view.viewport);
    if (drag_->has_moved && drag_->item && id_ && pointer.motion != Vec2{}) {
        history.preview(with_item(course, *id_, dragged(*drag_->item, drag_->start, cursor)));
    }
    if (pointer.left.down) {
        return;
    }
    if (drag_->item) {
        history.commit((point_ ? "Reshape " : "Move ") + noun_for(*drag_->item));
    } else if (!drag_->has_moved) {
        id_ = pointed_;
    }
    if (point_ && point_->is_new) {
        point_.reset();
    }
    drag_.reset();
}

void Selection::erase(CourseHistory& history) {
    const std::optional<CourseItem> picked = item(history.present());
    if (!id_ || !picked) {
        return;
    }
    std::vector<ItemLine> lines = lines_of(*picked);
    if (point_ && point_->line < lines.size()) {
        const auto line = lines.begin() + static_cast<std::ptrdiff_t>(point_->line);
        const bool is_spare = line->points.size() > (line->closed ? 3 : 2);
        if (is_spare && point_->index < line->points.size()) {
            line->points.erase(line->points.begin() + static_cast<std::ptrdiff_t>(point_->index));
        } else if (line != lines.begin()) {
            lines.erase(line);
        }
    }
    if (lines != lines_of(*picked)) {
        history.preview(with_item(history.present(), *id_, with_lines(*picked, lines)));
        history.commit("Delete point");
        pick(id_);
        return;
    }
    history.preview(without_item(history.present(), *id_));
    history.commit("Delete " + noun_for(*picked));
    pick(std::nullopt);
}

void Selection::draw(Canvas& canvas, const PlanView& view, const Course& course) const {
    if (const auto pointed =
            pointed_ && pointed_ != id_ && !drag_ ? item_of(course, *pointed_) : std::nullopt) {
        view.draw_outline(canvas, *pointed, theme::text);
    }
    const std::optional<CourseItem> picked = item(course);
    if (!picked) {
        return;
    }
    view.draw_outline(canvas, *picked, theme::accent);
    for (const Handle& handle : handles_of(*picked, view)) {
        const bool is_touched =
            point_ && point_->line == handle.line && point_->index == handle.index;
        if (handle.is_new) {
            view.draw_dot(canvas, handle.position, 2.8, theme::accent);
        } else {
            view.draw_dot(canvas, handle.position, 4.6, is_touched ? theme::tracer : theme::text);
        }
    }
}

}  // namespace lipout
