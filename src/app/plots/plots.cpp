#include <app/plots/plots.hpp>

#include <lipout/core/units.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/os/files.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>
#include <lipout/view/chart.hpp>
#include <lipout/view/paint.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

namespace lipout {
namespace {

constexpr double heading_height = 56.0;
constexpr ChartStyle ink;

/// A part of a shot in the units shown: x along the target line, y up, z to the right.
using Trail = std::vector<Vec3>;

/// From `from` to `to` seconds after the strike.
Trail trail_of(const Shot& shot, double from, double to, const TargetLine& line, double unit_size) {
    constexpr int slices = 600;
    const Ball& start = shot.path.front();
    const Vec3 ahead = heading_vector(line.heading);
    Trail trail;
    for (int slice = 0; slice <= slices; ++slice) {
        const double time = start.time + std::lerp(from, to, static_cast<double>(slice) / slices);
        const Vec3 moved = (ball_at(shot, time).position - start.position) / unit_size;
        trail.emplace_back(dot(moved, ahead), moved.y, dot(moved, cross(ahead, up)));
    }
    return trail;
}

/// Draws the flight and the run with `axis` of their points up or down the page.
Chart draw_view(Canvas& canvas, const Box2& panel, Axes axes, const std::array<Trail, 2>& trails,
                int axis) {
    std::array<std::vector<Vec2>, 2> lines;
    for (std::size_t part = 0; part < trails.size(); ++part) {
        for (const Vec3 point : trails[part]) {
            axes.values.add(lines[part].emplace_back(point.x, point[axis]));
        }
    }
    // Room for labels, and for the target line to run down the middle of the view from above.
    const double reach = std::max(-axes.values.low.y, axes.values.high.y);
    const double least = 0.04 * axes.values.size().x;
    axes.values.high.y = axes.y_grows_downwards ? std::max(1.25 * reach, least)
                                                : std::max(1.15 * axes.values.high.y, least);
    axes.values.low.y = axes.y_grows_downwards ? -axes.values.high.y : axes.values.low.y;

    Chart chart(canvas, panel, axes);
    chart.line(std::array{Vec2{chart.values().low.x, 0.0}, Vec2{chart.values().high.x, 0.0}}, 1.0,
               ink.faint);
    chart.line(lines[1], 2.5, ink.series[1]);
    chart.line(lines[0], 2.5, ink.series[0]);
    chart.dot(lines[0].back(), 4.5, ink.series[0]);
    chart.dot(lines[1].back(), 4.5, ink.series[1]);
    return chart;
}

void draw_agreement(Canvas& canvas, const Box2& panel, const Agreement& agreement, Units units) {
    constexpr std::size_t most_dots = 5000;
    const FieldInfo& info = info_of(agreement.result);
    const ColumnUnit shown = column_unit(info.unit.dimension, units);
    Axes axes{.title = std::string(info.words),
              .x_name = fmt::format("In the file ({})", shown.symbol),
              .y_name = fmt::format("Simulated ({})", shown.symbol)};
    axes.title[0] = static_cast<char>(axes.title[0] - 'a' + 'A');
    for (const Vec2 pair : agreement.pairs) {
        axes.values.add(Vec2(pair.x / shown.size));
        axes.values.add(Vec2(pair.y / shown.size));
    }
    Chart chart(canvas, panel, axes);
    chart.note(fmt::format("mean error {:.2f}, bias {:+.2f}",
                           agreement.mean_absolute_error() / shown.size,
                           rounded(agreement.bias() / shown.size, 2)));
    const bool crowded = agreement.pairs.size() > 300;
    const std::size_t stride = agreement.pairs.size() / most_dots + 1;
    for (std::size_t index = 0; index < agreement.pairs.size(); index += stride) {
        chart.dot(agreement.pairs[index] / shown.size, crowded ? 1.8 : 3.2,
                  faded(ink.series[0], crowded ? 0.4 : 0.7));
    }
    chart.line(std::array{chart.values().low, chart.values().high}, 1.2, ink.series[1]);
}

}  // namespace

Plot flight_plot(const Shot& shot, const ShotRow& row, const TargetLine& line, Units units) {
    const ColumnUnit speed = column_unit(Dimension::speed, units);
    const ColumnUnit span = column_unit(Dimension::length, units);
    const auto figure = [&](std::string_view name, double value) {
        return fmt::format("{} {:.1f} {}", name, value / span.size, span.symbol);
    };
    Plot plot{.size = {1200, 760}};
    draw_heading(
        plot,
        fmt::format("{:.1f} {} at {:.1f}°, {:.0f} rpm, axis {:.1f}°", row.launch.speed / speed.size,
                    speed.symbol, row.launch.elevation / unit::degree,
                    row.launch.spin_rate / unit::rpm, row.launch.spin_tilt / unit::degree));

    const std::array trails{trail_of(shot, 0.0, row.hang_time, line, span.size),
                            trail_of(shot, row.hang_time, row.end_time, line, span.size)};
    const std::string along = fmt::format("Towards the target ({})", span.symbol);
    const double divide = 420.0;
    Chart side = draw_view(plot.canvas, {{0.0, heading_height}, {plot.size.x, divide}},
                           {.title = "From the side",
                            .x_name = along,
                            .y_name = fmt::format("Height ({})", span.symbol)},
                           trails, 1);
    side.label(Vec2(*std::ranges::max_element(trails[0], {}, [](Vec3 point) { return point.y; })),
               figure("Apex", row.apex), ink.series[0]);
    side.note(fmt::format("Lands at {:.1f}° after {:.2f} s", row.landing_angle / unit::degree,
                          row.hang_time));

    Chart above = draw_view(plot.canvas, {{0.0, divide}, Vec2(plot.size)},
                            {.title = "From above",
                             .x_name = along,
                             .y_name = fmt::format("Right of the target ({})", span.symbol),
                             .y_grows_downwards = true},
                            trails, 2);
    above.note(fmt::format("{} (green), {} (orange)", figure("Carry", row.carry),
                           figure("total", row.total)));
    return plot;
}

Plot comparison_plot(const Comparison& comparison, std::string_view name, Units units) {
    const auto count = static_cast<int>(comparison.results.size());
    const int columns = count <= 3 ? count : (count + 1) / 2;
    const int rows = (count + columns - 1) / columns;
    const Vec2 panel = count == 1 ? Vec2{720.0, 752.0} : Vec2{400.0, 432.0};
    Plot plot{.size = Vec2{panel.x * columns, panel.y * rows + heading_height}};
    draw_heading(plot, fmt::format("{}: {}, simulated against the file", name,
                                   count_text(comparison.shots, "shot")));
    for (int index = 0; index < count; ++index) {
        const glm::ivec2 cell{index % columns, index / columns};
        const Vec2 corner = panel * Vec2(cell) + Vec2{0.0, heading_height};
        draw_agreement(plot.canvas, {corner, corner + panel}, comparison.results[index], units);
    }
    return plot;
}

void save_plot(const std::string& file, const Plot& plot) {
    write_file(file, encode_png(paint(plot.canvas, Image(plot.size.x, plot.size.y))));
}

void draw_heading(Plot& plot, std::string_view text) {
    const TextStyle style{.size = 20.0, .color = ink.text, .weight = Weight::bold};
    plot.canvas.text({24.0, 30.0}, shorten_text(text, style, plot.size.x - 48.0), style);
}

}  // namespace lipout
