#pragma once

#include <lipout/context/context.hpp>
#include <lipout/screens/range/field.hpp>
#include <lipout/shell/widgets.hpp>

#include <vector>

namespace lipout {

/// A column of sliders for the launch and the weather, and the flight that they make. Drag one or
/// turn the wheel over it, or pick it with Up and Down and move it with Left and Right.
class SliderPage {
public:
    explicit SliderPage(const BakedCourse& range) : range_(range) {}

    void open(PracticeShot shot);

    /// One tick. The shot has all but its launch from `around`, before the sliders change it.
    void update(const Input& input, PracticeShot around);

    void draw_flights(Canvas& canvas, const Camera& camera, Vec2 viewport) const;
    void draw(Canvas& canvas, const Box2& page, Vec2 viewport, const Context& context) const;

    [[nodiscard]] const PracticeShot& shot() const { return shot_; }
    [[nodiscard]] static Box2 box(Vec2 viewport);

private:
    const BakedCourse& range_;
    PracticeShot shot_;
    TracedShot traced_;
    std::vector<Vec3> earlier_;  ///< From before the present adjustment.
    Focus focus_;
};

}  // namespace lipout
