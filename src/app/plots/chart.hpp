#pragma once

#include <lipout/view/canvas.hpp>

#include <span>
#include <string>
#include <string_view>

namespace lipout {

/// The colours of every plot.
namespace ink {
inline constexpr Color text = rgb(0x22302B);
inline constexpr Color faint = rgb(0x6B7973);
inline constexpr Color grid = rgb(0xE3E8E5);
inline constexpr Color first = rgb(0x1B7A52);
inline constexpr Color second = rgb(0xD9741A);
}  // namespace ink

struct Axes {
    Box2 values;  ///< The chart shows at least these.
    std::string title;
    std::string x_name;  ///< With its unit.
    std::string y_name;
    bool y_grows_downwards = false;
};

/// A pair of axes with round ticks, and what is plotted on them. Points are values, not pixels.
class Chart {
public:
    /// Draws the axes and their labels within `panel`. The canvas must outlive the chart.
    Chart(Canvas& canvas, const Box2& panel, const Axes& axes);

    void line(std::span<const Vec2> points, double width, Color color);
    void dot(Vec2 point, double radius, Color color);

    /// Just over the point, and within the chart's width.
    void label(Vec2 point, std::string_view text, Color color);

    /// Small print at the right, level with the title.
    void note(std::string_view text);

    /// The values at its corners.
    [[nodiscard]] const Box2& values() const { return values_; }

private:
    [[nodiscard]] Vec2 pixel_of(Vec2 point) const;

    Canvas& canvas_;
    Box2 area_;  ///< Pixels inside the axes.
    Box2 values_;
    bool y_grows_downwards_;
};

}  // namespace lipout
