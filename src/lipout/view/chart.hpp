#pragma once

#include <lipout/view/canvas.hpp>

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// By default, for white paper.
struct ChartStyle {
    Color text = rgb(0x22302B);
    Color faint = rgb(0x6B7973);
    Color grid = rgb(0xE3E8E5);
    /// For what is plotted, in order.
    std::array<Color, 4> series{rgb(0x1B7A52), rgb(0xD9741A), rgb(0x2F6FC4), rgb(0xA2409A)};
    double scale = 1.0;  ///< Of the text, the margins, and the widths of lines and dots.
};

struct Axes {
    Box2 values;  ///< The chart shows at least these.
    std::string title;
    std::string x_name;  ///< With its unit.
    std::string y_name;
    bool y_grows_downwards = false;
    bool x_is_count = false;  ///< Its ticks are whole numbers.
};

/// A pair of axes with round ticks, and what is plotted on them. Points are values, not pixels.
class Chart {
public:
    /// Draws the axes and their labels within `panel`. The canvas must outlive the chart.
    Chart(Canvas& canvas, const Box2& panel, const Axes& axes, const ChartStyle& style = {});

    void line(std::span<const Vec2> points, double width, Color color);
    void dot(Vec2 point, double radius, Color color);

    /// Just over the point, and within the chart's width.
    void label(Vec2 point, std::string_view text, Color color);

    /// Small print at the right, level with the title.
    void note(std::string_view text);

    /// Up to four lines through dots, in the style's colours, with their `names` as a legend.
    void series(std::span<const std::vector<Vec2>> lines, std::span<const std::string_view> names);

    /// The values at its corners.
    [[nodiscard]] const Box2& values() const { return values_; }

private:
    [[nodiscard]] TextStyle small_print(Align align) const;
    [[nodiscard]] Vec2 pixel_of(Vec2 point) const;

    Canvas& canvas_;
    ChartStyle style_;
    Box2 area_;  ///< Pixels inside the axes.
    Box2 values_;
    bool y_grows_downwards_;
};

}  // namespace lipout
