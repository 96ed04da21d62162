#pragma once

#include <lipout/context/context.hpp>
#include <lipout/shell/widgets.hpp>

#include <optional>

namespace lipout {

/// Lets the player put the tee and the cup of a hole anywhere that a ball can stay, seen from
/// above. It ends by playing the hole.
class HoleMover : public Screen {
public:
    /// `hole` is an index in `BakedCourse::holes`.
    HoleMover(const Context& context, LoadedCoursePtr loaded, int hole);

    Requests update(const Input& input) override;
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override;

private:
    [[nodiscard]] Camera camera(Vec2 viewport) const;
    [[nodiscard]] Widgets buttons(Vec2 viewport) const;
    [[nodiscard]] std::optional<Vec3> ground_at_cursor(Vec2 viewport) const;
    void move_cursor(const Input& input, bool pointer_is_free);
    Requests place(std::optional<Vec3> point);

    const Context& context_;
    LoadedCoursePtr loaded_;
    int hole_;
    Vec3 tee_;
    Vec3 cup_;
    bool placing_cup_ = false;
    Vec2 cursor_{0.5};  ///< As a share of the viewport.
    Vec2 centre_;       ///< Of the view, in the plan.
    double zoom_ = 1.0;
    Receiver mowing_;
};

}  // namespace lipout
