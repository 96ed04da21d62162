#include <lipout/view/chart.hpp>

#include <lipout/text/numbers.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace lipout {
namespace {

constexpr double title_rise = 44.0;  // Pixels above the axes.

/// About `most` round values, 1, 2 or 5 times a power of ten apart, that span [low, high].
std::vector<double> ticks_over(double low, double high, double most) {
    constexpr double least_span = 0.1;
    high = std::max(high, low + least_span);
    const double rough = (high - low) / most;
    const double decade = std::pow(10.0, std::floor(std::log10(rough)));
    const double ratio = rough / decade;
    const double step = decade * (ratio > 5.0 ? 10.0 : ratio > 2.0 ? 5.0 : 2.0);
    const double first = std::floor(low / step + 0.01);
    const int count = std::max(static_cast<int>(std::ceil(high / step - 0.01) - first), 1);
    std::vector<double> ticks;
    for (int index = 0; index <= count; ++index) {
        ticks.push_back((first + index) * step);
    }
    return ticks;
}

std::string tick_text(double value) {
    std::string text;
    append_number(std::abs(value), 3, text);
    return rounded(value, 3) < 0.0 ? "−" + text : text;
}

}  // namespace

Chart::Chart(Canvas& canvas, const Box2& panel, const Axes& axes, const ChartStyle& style)
    : canvas_(canvas),
      style_(style),
      area_{panel.low + Vec2{60.0, 62.0} * style.scale,
            panel.high - Vec2{28.0, 58.0} * style.scale},
      y_grows_downwards_(axes.y_grows_downwards) {
    constexpr double tick_spacing = 42.0;  // Pixels, at least.
    const double scale = style.scale;
    Vec2 most = glm::clamp(area_.size() / (tick_spacing * scale), 3.0, 16.0);
    most.x = axes.x_is_count ? std::min(most.x, 1.9 * std::max(axes.values.size().x, 1.0)) : most.x;
    const std::vector<double> across = ticks_over(axes.values.low.x, axes.values.high.x, most.x);
    const std::vector<double> upward = ticks_over(axes.values.low.y, axes.values.high.y, most.y);
    values_ = {{across.front(), upward.front()}, {across.back(), upward.back()}};

    for (const double tick : across) {
        const double x = std::round(pixel_of({tick, 0.0}).x);
        canvas.fill_box({{x, area_.low.y}, {x + 1.0, area_.high.y}}, style_.grid);
        canvas.text({x, area_.high.y + 15.0 * scale}, tick_text(tick), small_print(Align::centre));
    }
    for (const double tick : upward) {
        const double y = std::round(pixel_of({0.0, tick}).y);
        canvas.fill_box({{area_.low.x, y}, {area_.high.x, y + 1.0}}, style_.grid);
        canvas.text({area_.low.x - 8.0 * scale, y}, tick_text(tick), small_print(Align::right));
    }
    canvas.fill_box({area_.low, {area_.low.x + 1.0, area_.high.y}}, style_.faint);
    canvas.fill_box({{area_.low.x, area_.high.y}, area_.high + 1.0}, style_.faint);

    const double margin = panel.low.x + 24.0 * scale;
    canvas.text({margin, area_.low.y - title_rise * style_.scale}, axes.title,
                {.size = 17.0 * scale, .color = style_.text, .weight = Weight::bold});
    canvas.text({margin, area_.low.y - 20.0 * scale}, axes.y_name, small_print(Align::left));
    canvas.text({area_.centre().x, area_.high.y + 37.0 * scale}, axes.x_name,
                small_print(Align::centre));
}

void Chart::line(std::span<const Vec2> points, double width, Color color) {
    Rod rod{.width = width * style_.scale, .mitre_limit = 1.5};
    for (const Vec2 point : points) {
        // Closer points than this add nothing to the picture.
        if (rod.points.empty() || distance(rod.points.back(), pixel_of(point)) > 0.75) {
            rod.points.push_back(pixel_of(point));
        }
    }
    canvas_.stroke(rod, color);
}

void Chart::dot(Vec2 point, double radius, Color color) {
    canvas_.fill_disc(pixel_of(point), radius * style_.scale, color);
}

void Chart::label(Vec2 point, std::string_view text, Color color) {
    const TextStyle style{.size = 14.0 * style_.scale, .color = color, .weight = Weight::bold};
    const double width = text_width(text, style);
    const Vec2 pixel = pixel_of(point);
    const double left = std::clamp(pixel.x - width / 2.0, area_.low.x + 6.0, area_.high.x - width);
    canvas_.text({left, pixel.y - 16.0 * style_.scale}, text, style);
}

void Chart::note(std::string_view text) {
    canvas_.text({area_.high.x, area_.low.y - title_rise * style_.scale}, text,
                 small_print(Align::right));
}

void Chart::series(std::span<const std::vector<Vec2>> lines,
                   std::span<const std::string_view> names) {
    for (std::size_t index = 0; index < lines.size(); ++index) {
        line(lines[index], 2.0, style_.series[index]);
        for (const Vec2 point : lines[index]) {
            dot(point, 3.0, style_.series[index]);
        }
    }
    Vec2 pen{area_.high.x, area_.low.y - 20.0 * style_.scale};
    for (std::size_t index = names.size(); index-- > 0;) {
        const TextStyle style{14.0 * style_.scale, style_.series[index], Align::right,
                              Weight::bold};
        canvas_.text(pen, names[index], style);
        pen.x -= text_width(names[index], style) + 12.0 * style_.scale;
    }
}

TextStyle Chart::small_print(Align align) const {
    return {14.0 * style_.scale, style_.faint, align};
}

Vec2 Chart::pixel_of(Vec2 point) const {
    const Vec2 share = (point - values_.low) / values_.size();
    return area_.low + area_.size() * Vec2{share.x, y_grows_downwards_ ? share.y : 1.0 - share.y};
}

}  // namespace lipout
