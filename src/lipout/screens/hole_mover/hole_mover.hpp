#pragma once

#include <lipout/context/context.hpp>
#include <lipout/screens/hole_mover/ground_picker.hpp>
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
    [[nodiscard]] Widgets buttons(Vec2 viewport) const;

    Requests place(std::optional<Vec3> point);

    const Context& context_;
    LoadedCoursePtr loaded_;
    int hole_;
    Vec3 tee_;
    Vec3 cup_;
    bool placing_cup_ = false;
    GroundPicker picker_;
    Receiver mowing_;
};

}  // namespace lipout
