#pragma once

#include <lipout/context/loaded_course.hpp>
#include <lipout/shell/input.hpp>
#include <lipout/view/camera.hpp>
#include <lipout/view/canvas.hpp>
#include <lipout/view/frame.hpp>

#include <optional>
#include <string>
#include <utility>

namespace lipout {

inline constexpr const char* unplayable_place =
    "A ball would not stay there: choose dry, gentle ground";

[[nodiscard]] std::string placing_hint(const std::string& thing);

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

    /// The course, with the `hole` of this index in play.
    [[nodiscard]] Frame frame(Vec2 viewport, int hole, Quality quality) const;

    /// The cursor, with `words` under it if a ball can stay there, and the `heading` at the top.
    void draw_cursor(Canvas& canvas, Vec2 viewport, const std::string& words,
                     const std::string& heading) const;

private:
    LoadedCoursePtr loaded_;
    Vec2 cursor_{0.5};  ///< As a share of the viewport.
    Vec2 centre_;       ///< Of the view, in the plan.
    double zoom_ = 1.0;
};

}  // namespace lipout
