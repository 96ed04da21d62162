#include <lipout/screens/range/slider_page.hpp>

#include <lipout/presenter/preview.hpp>
#include <lipout/screens/range/charts.hpp>
#include <lipout/shell/labels.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace lipout {
namespace {

struct SliderScale {
    double least;
    double most;
    double step;
    double size = 1.0;  ///< Of the unit that those three are in, in SI.
    double zero = 0.0;
};

struct SliderRow {
    std::string_view label;
    SliderScale scale;
    double& (*value)(PracticeShot&);
    std::string (*text)(double value, Units units);
};

std::string slider_speed(double speed, Units units) {
    return speed_figure(speed, units).text();
}

std::string slider_angle(double angle, Units /*units*/) {
    return fmt::format("{:.1f}°", angle / unit::degree);
}

std::string slider_side(double angle, Units units) {
    const std::string size = slider_angle(std::abs(angle), units);
    return size == "0.0°" ? size : size + (angle < 0.0 ? " left" : " right");
}

std::string slider_spin(double rate, Units /*units*/) {
    return fmt::format("{:.0f} rpm", rate / unit::rpm);
}

std::string slider_wind_from(double angle, Units /*units*/) {
    const long degrees = std::lround(angle / unit::degree);
    if (degrees % 180 == 0) {
        return degrees == 0 ? "ahead" : "behind";
    }
    return fmt::format("{}° {}", std::abs(degrees), degrees < 0 ? "left" : "right");
}

std::string slider_temperature(double kelvin, Units units) {
    const double celsius = kelvin - kelvin_from_celsius(0.0);
    return units == Units::metric ? fmt::format("{} °C", std::lround(celsius))
                                  : fmt::format("{} °F", std::lround(1.8 * celsius + 32.0));
}

std::string slider_share(double share, Units /*units*/) {
    return fmt::format("{:.0f}%", 100.0 * share);
}

constexpr auto slider_rows = std::to_array<SliderRow>({
    {"Ball speed",
     {5.0, 220.0, 1.0, unit::mph},
     [](PracticeShot& shot) -> double& { return shot.launch.speed; },
     slider_speed},
    {"Launch angle",
     {0.0, 60.0, 0.5, unit::degree},
     [](PracticeShot& shot) -> double& { return shot.launch.elevation; },
     slider_angle},
    {"Direction",
     {-20.0, 20.0, 0.5, unit::degree},
     [](PracticeShot& shot) -> double& { return shot.launch.heading; },
     slider_side},
    {"Spin",
     {0.0, 12'000.0, 100.0, unit::rpm},
     [](PracticeShot& shot) -> double& { return shot.launch.spin_rate; },
     slider_spin},
    {"Spin axis",
     {-45.0, 45.0, 1.0, unit::degree},
     [](PracticeShot& shot) -> double& { return shot.launch.spin_tilt; },
     slider_side},
    {"Wind",
     {0.0, 40.0, 1.0, unit::mph},
     [](PracticeShot& shot) -> double& { return shot.weather.wind_speed; },
     slider_speed},
    {"Wind from",
     {-180.0, 180.0, 5.0, unit::degree},
     [](PracticeShot& shot) -> double& { return shot.weather.wind_from; },
     slider_wind_from},
    {"Temperature",
     {-10.0, 45.0, 1.0, 1.0, kelvin_from_celsius(0.0)},
     [](PracticeShot& shot) -> double& { return shot.weather.atmosphere.temperature; },
     slider_temperature},
    {"Altitude",
     {0.0, 3500.0, 50.0},
     [](PracticeShot& shot) -> double& { return shot.weather.atmosphere.altitude; },
     altitude_text},
    {"Humidity",
     {0.0, 100.0, 5.0, 0.01},
     [](PracticeShot& shot) -> double& { return shot.weather.atmosphere.humidity; },
     slider_share},
});

constexpr int slider_count = static_cast<int>(slider_rows.size());
constexpr double slider_pitch = 43.0;

Box2 slider_box(int index, Vec2 viewport) {
    const double scale = ui_scale(viewport);
    return box_at(Vec2{16.0, 84.0 + slider_pitch * index} * scale,
                  Vec2{228.0, slider_pitch} * scale);
}

/// Where a value lies on its scale, in steps from the least.
double steps_along(const SliderScale& scale, double value) {
    return ((value - scale.zero) / scale.size - scale.least) / scale.step;
}

double step_count(const SliderScale& scale) {
    return (scale.most - scale.least) / scale.step;
}

double value_at_step(const SliderScale& scale, double steps) {
    const double whole = std::clamp(std::round(steps), 0.0, step_count(scale));
    return (scale.least + whole * scale.step) * scale.size + scale.zero;
}

/// They change `shot`, which must outlive them.
Widgets sliders_for(PracticeShot& shot, const Focus& focus, Vec2 viewport, Units units) {
    Widgets sliders(viewport);
    for (int index = 0; index < slider_count; ++index) {
        const SliderRow& row = slider_rows[index];
        double& value = row.value(shot);
        Widget slider = dial(
            std::string(row.label), row.text(value, units), quietly([&value, &row](int step) {
                value = value_at_step(row.scale, std::round(steps_along(row.scale, value)) + step);
            }));
        slider.lit = index == focus.selected;
        slider.track = {step_count(row.scale),
                        row.scale.least == -row.scale.most ? steps_along(row.scale, 0.0) : 0.0,
                        steps_along(row.scale, value)};
        sliders.add(std::move(slider), Look::slider, slider_box(index, viewport));
    }
    return sliders;
}

}  // namespace

Box2 SliderPage::box(Vec2 viewport) {
    const double margin = 4.0 * ui_scale(viewport);
    return {slider_box(0, viewport).low - margin,
            slider_box(slider_count - 1, viewport).high + margin};
}

void SliderPage::open(PracticeShot shot) {
    shot_ = std::move(shot);
    traced_ = traced(shot_, flight_of(shot_, range_));
    earlier_ = traced_.path;
}

void SliderPage::update(const Input& input, PracticeShot around) {
    const Focus before = focus_;
    around.launch = shot_.launch;
    focus_.selected = cycled(focus_.selected, steps_down(input), slider_count);
    sliders_for(around, focus_, input.viewport, {}).respond(input, focus_);
    if (focus_.selected != before.selected || (focus_.dragging && !before.dragging)) {
        earlier_ = traced_.path;
    }
    if (around != std::exchange(shot_, around)) {
        traced_ = traced(shot_, flight_of(shot_, range_));
    }
}

void SliderPage::draw_flights(Canvas& canvas, const Camera& camera, Vec2 viewport) const {
    draw_world_line(canvas, camera, viewport, earlier_, 2.0, faded(theme::text, 0.55));
    draw_world_line(canvas, camera, viewport, traced_.path, 3.5, theme::tracer);
}

void SliderPage::draw(Canvas& canvas, const Box2& page, Vec2 viewport,
                      const Context& context) const {
    const Units units = context.settings.units;
    const double scale = ui_scale(viewport);
    PracticeShot shown = shot_;
    draw_strip(canvas, box(viewport), scale);
    sliders_for(shown, focus_, viewport, units).draw(canvas, Vec2{-1.0});
    const std::vector<Tile> tiles = flight_tiles(traced_.row, units);
    const Vec2 last{page.high.x - 116.0 * scale, page.low.y};
    draw_tile_column(canvas, last - Vec2{120.0 * scale, 0.0}, std::span(tiles).first(3), scale);
    draw_tile_column(canvas, last, std::span(tiles).last(3), scale);
    const Box2 side = {page.high - Vec2{440.0, 104.0} * scale, page.high};
    draw_side_view(canvas, side, traced_.path, earlier_, units, scale);
    draw_caption(canvas, {side.centre().x, side.low.y - 18.0 * scale},
                 context.touch ? "Drag a slider. Swing flies the ball."
                               : "Drag a slider, or use the arrows. " +
                                     context.key_name(Action::swing) + " flies the ball.",
                 label_style(scale), side.size().x);
}

}  // namespace lipout
