#pragma once

#include <lipout/shell/input.hpp>

#include <optional>
#include <vector>

namespace lipout {

struct DrawnLine {
    std::vector<Vec2> points;  ///< Two or more.
    bool closed = false;
    bool freehand = false;  ///< Traced in one drag, rather than clicked.
};

/// Where the pointer is, in the coordinates of the drawing.
struct PenPlace {
    Vec2 exact{};
    Vec2 snapped{};       ///< Where a click puts its point.
    double reach = 0.0;   ///< Points this near look to be in one place.
    bool is_free = true;  ///< No control lies under the pointer.
};

/// A line in the making. One drag traces a whole line. Clicks set it point by point, until a click
/// on its first point closes it, or Enter or a click on its last point ends it. Backspace takes a
/// point back.
class DrawingPen {
public:
    /// The line, in the tick that finishes it.
    [[nodiscard]] std::optional<DrawnLine> update(const Input& input, const PenPlace& place);

    void cancel() { *this = {}; }

    [[nodiscard]] const std::vector<Vec2>& points() const { return points_; }

    /// With the point that a click would add, or the first again if it would close the line.
    [[nodiscard]] std::vector<Vec2> ahead(const PenPlace& place) const;

    /// What to do next, once there is a point.
    [[nodiscard]] const char* hint() const;

private:
    [[nodiscard]] bool would_close(const PenPlace& place) const;
    std::optional<DrawnLine> finish(bool closed, bool freehand);
    std::optional<DrawnLine> end_trace(const PenPlace& place);

    std::vector<Vec2> points_;
    bool tracing_ = false;  ///< The press that set the first point is still held.
};

/// For any line that is being drawn point by point.
[[nodiscard]] const char* next_point_hint();

}  // namespace lipout
