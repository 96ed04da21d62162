#pragma once

#include <lipout/core/units.hpp>
#include <lipout/game/input.hpp>
#include <lipout/play/practice.hpp>
#include <lipout/view/canvas.hpp>

namespace lipout {

/// A shot that is only tried out. Its heading is from the line of aim.
struct TrialShot {
    Launch launch;
    RangeWeather weather;
};

/// A column of sliders for the launch and the weather. Drag one or turn the wheel over it, or pick
/// it with Up and Down and move it with Left and Right.
class Sliders {
public:
    /// One tick, in which `shot` follows the input. Returns whether a new adjustment began.
    bool update(TrialShot& shot, const Input& input);
    void draw(Canvas& canvas, Vec2 viewport, TrialShot shot, Units units) const;

    [[nodiscard]] static Box2 box(Vec2 viewport);

private:
    int selected_ = 0;
    bool dragging_ = false;
};

}  // namespace lipout
