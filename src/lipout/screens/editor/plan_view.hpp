#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/course/edits/item.hpp>
#include <lipout/view/camera.hpp>
#include <lipout/view/canvas.hpp>

#include <optional>

namespace lipout {

[[nodiscard]] inline Vec2 to_millimetres(Vec2 point) {
    return round(point * 1000.0) / 1000.0;
}

/// What the pointer is on.
struct PlanCursor {
    Vec2 pixel{-1.0};
    Vec3 floor{};          ///< On the ground, a deck or a track, looking through walls.
    Vec2 touched{};        ///< Over the first thing that it meets, which may be a wall's top.
    double reach = 0.0;    ///< Metres that look like no distance there.
    double grid = 0.0;     ///< Metres between the points that it snaps to; 0 for none.
    bool is_free = false;  ///< It is in the window, and over no control.

    [[nodiscard]] Vec2 snap(Vec2 point) const {
        return grid > 0.0 ? round(point / grid) * grid : to_millimetres(point);
    }
    [[nodiscard]] Vec2 snapped() const { return snap(plan(floor)); }
};

/// The plan of a course as a camera sees it: each point lies on the floor.
struct PlanView {
    const BakedCourse& course;
    Camera camera;
    Vec2 viewport{};

    /// Beyond the ground, the pointer is on a level that reaches a little way past it.
    [[nodiscard]] PlanCursor cursor_at(Vec2 pixel) const;

    [[nodiscard]] Vec3 on_floor(Vec2 point) const;
    [[nodiscard]] std::optional<Vec2> pixel_of(Vec2 point) const;

    /// With a dark edge, to be seen on any ground. `width` is in units of layout.
    void draw_line(Canvas& canvas, const ItemLine& line, double width, Color color) const;

    /// A ring for a mark, and the `outlines_of` anything else.
    void draw_outline(Canvas& canvas, const CourseItem& item, Color color) const;

    /// `radius` is in units of layout.
    void draw_dot(Canvas& canvas, Vec2 point, double radius, Color color) const;
};

}  // namespace lipout
