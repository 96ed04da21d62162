#pragma once

#include <lipout/context/context.hpp>
#include <lipout/play/round.hpp>
#include <lipout/screens/hole_mover/ground_picker.hpp>
#include <lipout/shell/widgets.hpp>

#include <utility>

namespace lipout {

/// Lets the player put a ball anywhere on a course, and practise from there to the nearest hole.
class BallPlacer : public Screen {
public:
    /// The practice has the conditions of the `round`.
    BallPlacer(const Context& context, LoadedCoursePtr loaded, const Round& round)
        : context_(context),
          loaded_(std::move(loaded)),
          like_(round.setup),
          hole_(round.hole().index),
          picker_(loaded_) {}

    Requests update(const Input& input) override;
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override;

private:
    [[nodiscard]] Widgets buttons(Vec2 viewport) const;

    const Context& context_;
    LoadedCoursePtr loaded_;
    RoundSetup like_;
    int hole_;  ///< That a ball at the cursor is played to.
    GroundPicker picker_;
};

}  // namespace lipout
