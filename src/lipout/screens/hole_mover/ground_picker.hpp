#pragma once

#include <lipout/context/loaded_course.hpp>
#include <lipout/shell/input.hpp>
#include <lipout/view/camera.hpp>
#include <lipout/view/canvas.hpp>

#include <optional>
#include <string>
#include <utility>

namespace lipout {

/// A course seen from above, and a cursor that picks a place where a ball can stay.
class GroundPicker {
public:
    explicit GroundPicker(LoadedCoursePtr loaded)
        : loaded_(std::move(loaded)), centre_(plan(loaded_->baked->bounds.centre())) {}

    /// One tick. The pointer or the arrows move it, and the wheel zooms.
    void move_cursor(const Input& input, bool pointer_is_free);

    [[nodiscard]] Camera camera(Vec2 viewport) const;
    [[nodiscard]] Vec2 cursor(Vec2 viewport) const { return cursor_ * viewport; }
    [[nodiscard]] std::optional<Vec3> ground_at_cursor(Vec2 viewport) const;

    /// With `words` under it if a ball can stay there.
    void draw_cursor(Canvas& canvas, Vec2 viewport, const std::string& words) const;

private:
    LoadedCoursePtr loaded_;
    Vec2 cursor_{0.5};  ///< As a share of the viewport.
    Vec2 centre_;       ///< Of the view, in the plan.
    double zoom_ = 1.0;
};

}  // namespace lipout
