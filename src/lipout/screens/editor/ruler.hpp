#pragma once

#include <lipout/core/units.hpp>
#include <lipout/screens/editor/plan_view.hpp>
#include <lipout/shell/input.hpp>
#include <lipout/shell/widgets.hpp>

#include <optional>
#include <vector>

namespace lipout {

/// Measures along points on the floor, which are clicked one by one or are the ends of a drag. It
/// changes nothing in the course.
class Ruler {
public:
    /// One tick of the keys and the pointer. A point near a tee, a bend or a pin is put on it.
    void update(const Input& input, const PlanCursor& cursor, const Course& course);

    void clear() { *this = {}; }
    [[nodiscard]] bool is_empty() const { return points_.empty(); }

    /// For its card: the distance seen from above, the rise from end to end, and their ratio.
    [[nodiscard]] std::vector<Widget> readings(const PlanView& view, Units units) const;

    [[nodiscard]] const char* hint() const;
    void draw(Canvas& canvas, const PlanView& view, Units units) const;

private:
    /// With the point under the pointer, until it is ended.
    [[nodiscard]] std::vector<Vec2> line() const;

    std::vector<Vec2> points_;
    std::optional<Vec2> pointed_;
    bool is_ended_ = false;
};

/// A bar of a round length, which is true across the middle of the view.
void draw_scale_bar(Canvas& canvas, const PlanView& view, Units units);

}  // namespace lipout
