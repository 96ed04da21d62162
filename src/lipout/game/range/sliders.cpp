#include <lipout/game/range/sliders.hpp>

#include <lipout/game/ui/menu.hpp>
#include <lipout/game/ui/widgets.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <string_view>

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
    double& (*value)(TrialShot&);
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

std::string slider_altitude(double metres, Units units) {
    return units == Units::metric ? fmt::format("{:.0f} m", metres)
                                  : fmt::format("{:.0f} ft", metres / unit::foot);
}

std::string slider_share(double share, Units /*units*/) {
    return fmt::format("{:.0f}%", 100.0 * share);
}

constexpr auto slider_rows = std::to_array<SliderRow>({
    {"Ball speed",
     {5.0, 220.0, 1.0, unit::mph},
     [](TrialShot& shot) -> double& { return shot.launch.speed; },
     slider_speed},
    {"Launch angle",
     {0.0, 60.0, 0.5, unit::degree},
     [](TrialShot& shot) -> double& { return shot.launch.elevation; },
     slider_angle},
    {"Direction",
     {-20.0, 20.0, 0.5, unit::degree},
     [](TrialShot& shot) -> double& { return shot.launch.heading; },
     slider_side},
    {"Spin",
     {0.0, 12'000.0, 100.0, unit::rpm},
     [](TrialShot& shot) -> double& { return shot.launch.spin_rate; },
     slider_spin},
    {"Spin axis",
     {-45.0, 45.0, 1.0, unit::degree},
     [](TrialShot& shot) -> double& { return shot.launch.spin_tilt; },
     slider_side},
    {"Wind",
     {0.0, 40.0, 1.0, unit::mph},
     [](TrialShot& shot) -> double& { return shot.weather.wind_speed; },
     slider_speed},
    {"Wind from",
     {-180.0, 180.0, 5.0, unit::degree},
     [](TrialShot& shot) -> double& { return shot.weather.wind_from; },
     slider_wind_from},
    {"Temperature",
     {-10.0, 45.0, 1.0, 1.0, kelvin_from_celsius(0.0)},
     [](TrialShot& shot) -> double& { return shot.weather.atmosphere.temperature; },
     slider_temperature},
    {"Altitude",
     {0.0, 3500.0, 50.0},
     [](TrialShot& shot) -> double& { return shot.weather.atmosphere.altitude; },
     slider_altitude},
    {"Humidity",
     {0.0, 100.0, 5.0, 0.01},
     [](TrialShot& shot) -> double& { return shot.weather.atmosphere.humidity; },
     slider_share},
});

constexpr int slider_count = static_cast<int>(slider_rows.size());
constexpr double slider_pitch = 43.0;

Box2 slider_box(int index, Vec2 viewport) {
    const double scale = ui_scale(viewport);
    return box_at(Vec2{16.0, 84.0 + slider_pitch * index} * scale,
                  Vec2{228.0, slider_pitch} * scale);
}

/// The line that the knob runs along.
Box2 slider_track(int index, Vec2 viewport) {
    const double scale = ui_scale(viewport);
    return box_at(slider_box(index, viewport).low + Vec2{12.0, 31.0} * scale, {204.0 * scale, 0.0});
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

}  // namespace

Box2 Sliders::box(Vec2 viewport) {
    const double margin = 4.0 * ui_scale(viewport);
    return {slider_box(0, viewport).low - margin,
            slider_box(slider_count - 1, viewport).high + margin};
}

bool Sliders::update(TrialShot& shot, const Input& input) {
    const Pointer& pointer = input.pointer;
    const int before = selected_;
    const int down = input.repeated(Action::shorter_club) - input.repeated(Action::longer_club);
    selected_ = cycled(selected_, down, slider_count);
    bool grabbed = false;
    int notches = 0;
    for (int index = 0; index < slider_count && !dragging_; ++index) {
        if (slider_box(index, input.viewport).contains(pointer.position)) {
            grabbed = pointer.left.pressed;
            notches = pointer.notches;
            selected_ = grabbed || pointer.wheel != 0.0 ? index : selected_;
        }
    }
    dragging_ = grabbed || (dragging_ && pointer.left.down && !input.cancelled);

    const SliderRow& row = slider_rows[selected_];
    double& value = row.value(shot);
    const int right = input.repeated(Action::aim_right) - input.repeated(Action::aim_left);
    if (dragging_) {
        const Box2 track = slider_track(selected_, input.viewport);
        const double share = (pointer.position.x - track.low.x) / track.size().x;
        value = value_at_step(row.scale, share * step_count(row.scale));
    } else if (notches + right != 0) {
        value = value_at_step(row.scale, steps_along(row.scale, value) + notches + right);
    }
    return grabbed || selected_ != before;
}

void Sliders::draw(Canvas& canvas, Vec2 viewport, TrialShot shot, Units units) const {
    const double scale = ui_scale(viewport);
    draw_strip(canvas, box(viewport), scale);
    canvas.fill_box(slider_box(selected_, viewport), theme::raised, 7.0 * scale);
    for (int index = 0; index < slider_count; ++index) {
        const SliderRow& row = slider_rows[index];
        const double value = row.value(shot);
        const Box2 track = slider_track(index, viewport);
        const Vec2 lift{0.0, -17.0 * scale};
        canvas.text(track.low + lift, row.label, label_style(scale));
        canvas.text(track.high + lift, row.text(value, units),
                    heading_style(scale, 14.0, Align::right));

        const auto place = [&](double at) {
            const double share = steps_along(row.scale, at) / step_count(row.scale);
            return mix(track.low, track.high, std::clamp(share, 0.0, 1.0));
        };
        const Vec2 start = row.scale.least == -row.scale.most ? place(0.0) : track.low;
        canvas.stroke({.points = {track.low, track.high}, .width = 4.0 * scale},
                      faded(theme::text, 0.2));
        canvas.stroke({.points = {start, place(value)}, .width = 4.0 * scale}, theme::accent);
        canvas.fill_disc(place(value), 6.5 * scale,
                         index == selected_ ? theme::accent : theme::text);
    }
}

}  // namespace lipout
