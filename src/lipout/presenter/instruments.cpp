#include <lipout/presenter/instruments.hpp>

#include <lipout/play/swing.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/theme.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace lipout {
namespace {

Tile figure_tile(std::string label, Figure figure) {
    return {std::move(label), std::move(figure.value), std::move(figure.unit)};
}

/// The least of 1, 2 or 5 times a power of ten that is `least` or more.
double round_step(double least) {
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    constexpr std::array multiples{1.0, 2.0, 5.0, 10.0};
    return decade * *std::lower_bound(multiples.begin(), multiples.end() - 1, least / decade);
}

}  // namespace

std::vector<MeterMark> meter_marks(double metres, Units units, Yardstick yardstick) {
    std::vector<MeterMark> marks;
    if (metres > putt_scales.back()) {
        for (const double power : {0.25, 0.5, 0.75, 1.0}) {
            marks.push_back({power, distance_figure(power * metres, units, yardstick).text()});
        }
    } else if (metres > 0.0) {
        constexpr double most_steps = 6.0;
        const Figure figure = distance_figure(metres, units, yardstick);
        const std::string_view name = figure.unit;
        const double whole = metres / (name == "ft" ? unit::foot : name == "yd" ? unit::yard : 1.0);
        const double step = round_step(whole / most_steps);
        for (int count = 1; count * step <= whole + 1e-9; ++count) {
            marks.push_back({count * step / whole, fmt::format("{:g} {}", count * step, name)});
        }
    }
    return marks;
}

void draw_swing_meter(Canvas& canvas, const Box2& box, const MeterFace& face, double scale) {
    draw_strip(canvas, box, scale);
    canvas.text({box.centre().x, box.low.y + 14.0 * scale}, face.prompt,
                face.verdict ? TextStyle{15.0 * scale, *face.verdict, Align::centre, Weight::bold}
                             : label_style(scale, Align::centre));

    const double line = box.low.y + 41.0 * scale;
    const double per_power = (box.size().x - 50.0 * scale) / (1.0 + meter_miss_range);
    const double zero = box.low.x + 18.0 * scale + meter_miss_range * per_power;
    const auto bar = [&](double from, double to, Color color) {
        canvas.stroke({.points = {{zero + from * per_power, line}, {zero + to * per_power, line}},
                       .width = 14.0 * scale},
                      color);
    };
    const auto mark = [&](double power, double reach, double width, Color color) {
        const double x = zero + power * per_power;
        canvas.stroke({.points = {{x, line - reach * scale}, {x, line + reach * scale}},
                       .width = width * scale},
                      color);
    };
    bar(-meter_miss_range, 1.0, rgb(0xffffff, 0.16));
    bar(0.0, face.reading.power, theme::accent);
    bar(-face.forgiven * meter_miss_range, face.forgiven * meter_miss_range, theme::good);
    mark(0.0, 9.0, 1.5, theme::on_accent);
    for (const auto& [power, label] : meter_marks(face.length, face.units, face.yardstick)) {
        mark(power, 7.0, 1.0, rgb(0x0e1a1c, 0.6));
        canvas.text({zero + power * per_power, line + 19.0 * scale}, label,
                    {.size = 12.0 * scale, .color = theme::muted, .align = Align::centre});
    }
    if (face.target) {
        const Vec2 tip{zero + *face.target * per_power, line - 6.0 * scale};
        mark(*face.target, 7.0, 2.0, theme::tracer);
        canvas.fill_convex(
            std::array{tip, tip + Vec2{-6.0, -9.0} * scale, tip + Vec2{6.0, -9.0} * scale},
            theme::tracer);
    }
    if (face.reading.active) {
        mark(face.reading.needle.value_or(face.reading.power), 12.0, 3.5, theme::text);
    }
}

void draw_wind_dial(Canvas& canvas, const Box2& box, Vec3 wind, double heading, Units units,
                    double scale) {
    draw_strip(canvas, box, scale);
    const double radius = box.size().y / 2.0 - 8.0 * scale;
    const Vec2 centre{box.low.x + box.size().y / 2.0, box.centre().y};
    canvas.stroke(
        {.points = regular_polygon(centre, radius, 32), .width = 1.5 * scale, .closed = true},
        rgb(0xffffff, 0.35));
    const double speed = length(wind);
    if (speed > 0.2) {
        const Vec2 way = plan(heading_vector(heading_of(plan(wind)) - heading)) * (0.68 * radius);
        const Vec2 barb = perpendicular(way) * 0.55;
        canvas.stroke({.points = {centre - way, centre + way * 0.9}, .width = 3.0 * scale},
                      theme::accent);
        canvas.stroke(
            {.points = {centre + way * 0.3 + barb, centre + way, centre + way * 0.3 - barb},
             .width = 3.0 * scale},
            theme::accent);
    }
    const Vec2 pen{box.low.x + box.size().y, box.centre().y};
    const Figure figure = speed_figure(speed, units);
    canvas.text(pen - Vec2{0.0, 7.0 * scale}, figure.value, heading_style(scale, 22.0));
    canvas.text(pen + Vec2{0.0, 13.0 * scale}, figure.unit + " wind",
                {.size = 12.0 * scale, .color = theme::muted});
}

std::vector<SlopeNote> slope_notes(Vec3 normal, double heading, bool left_handed) {
    constexpr double least_felt = 0.025;
    const Vec3 ahead = heading_vector(heading);
    const double uphill = -dot(normal, ahead) / normal.y;
    const double rises_right = -dot(normal, cross(ahead, up)) / normal.y;
    std::vector<SlopeNote> notes;
    if (std::abs(rises_right) >= least_felt) {
        notes.push_back(
            {fmt::format("{} feet {:.0f}% · bends {}",
                         (rises_right > 0.0) != left_handed ? "Above" : "Below",
                         100.0 * std::abs(rises_right), rises_right > 0.0 ? "left" : "right"),
             rises_right});
    }
    if (std::abs(uphill) >= least_felt) {
        notes.push_back({fmt::format("{} {:.0f}% · flies {}", uphill > 0.0 ? "Uphill" : "Downhill",
                                     100.0 * std::abs(uphill), uphill > 0.0 ? "higher" : "lower"),
                         uphill});
    }
    return notes;
}

SlopeNote break_note(const World& world, Vec3 ball, Vec3 cup) {
    constexpr int places = 8;
    const Vec3 right = cross(heading_vector(heading_of(plan(cup - ball))), up);
    double rise = 0.0;
    for (int place = 0; place < places; ++place) {
        const Vec3 normal = world.ground_near(mix(ball, cup, (place + 0.5) / places))
                                .value_or(GroundPoint{})
                                .normal;
        rise -= dot(normal, right) / normal.y / places;
    }
    return {std::abs(rise) < 0.002 ? "Level across the line"
                                   : fmt::format("Falls {:.1f}% to the {}", 100.0 * std::abs(rise),
                                                 rise > 0.0 ? "left" : "right"),
            4.0 * rise};
}

void draw_slope_note(Canvas& canvas, const Box2& box, const SlopeNote& note, double scale) {
    draw_strip(canvas, box, scale);
    const Vec2 middle{box.low.x + 21.0 * scale, box.centre().y + 3.0 * scale};
    const Vec2 arm =
        scale * Vec2{10.0, -std::clamp(45.0 * note.rise, -7.0, 7.0)};  // Steeper than life.
    canvas.stroke({.points = {middle - arm, middle + arm}, .width = 2.0 * scale}, theme::good);
    canvas.fill_disc(middle - Vec2{0.0, 5.0 * scale}, 3.2 * scale, theme::text);
    canvas.text({box.low.x + 40.0 * scale, box.centre().y}, note.text, label_style(scale));
}

void draw_hole_map(Canvas& canvas, const Box2& box, const HoleMap& map, const MapMarks& marks,
                   double scale) {
    const auto place = [&](Vec3 point) {
        return box.low + clamp(map.picture_from_plan(plan(point)), 0.0, 1.0) * box.size();
    };
    canvas.picture(box, map.picture);
    for (const std::span<const Vec3> path : marks.paths) {
        Rod rod{.width = 2.0 * scale};
        std::transform(path.begin(), path.end(), std::back_inserter(rod.points), place);
        canvas.stroke(rod, theme::tracer);
    }
    if (marks.aim) {
        canvas.stroke({.points = {place(marks.ball), place(*marks.aim)}, .width = 1.5 * scale},
                      faded(theme::text, 0.85));
        canvas.stroke({.points = regular_polygon(place(*marks.aim), 5.0 * scale, 14),
                       .width = 1.6 * scale,
                       .closed = true},
                      theme::accent);
    }
    const Vec2 top = place(marks.cup) - Vec2{0.0, 13.0 * scale};
    canvas.stroke({.points = {place(marks.cup), top}, .width = 1.5 * scale}, theme::text);
    canvas.fill_convex(std::array{top, top + Vec2{9.0, 3.0} * scale, top + Vec2{0.0, 6.5} * scale},
                       rgb(0xff3b30));
    canvas.fill_disc(place(marks.ball), 4.0 * scale, theme::on_accent);
    canvas.fill_disc(place(marks.ball), 2.8 * scale, theme::text);
    canvas.stroke(frame_rod(box, 4.0 * scale), theme::panel);
}

void draw_link_light(Canvas& canvas, Vec2 corner, const LinkStatus& link, double scale) {
    using State = LinkStatus::State;
    if (link.state == State::off) {
        return;
    }
    const bool failed = link.state == State::failed;
    const bool connected = link.state == State::connected;
    const std::string_view word = failed ? "Link failed" : connected ? "Monitor on" : "No monitor";
    const Box2 box = box_at(corner - Vec2{132.0 * scale, 0.0}, Vec2{132.0, 26.0} * scale);
    draw_strip(canvas, box, scale);
    const Vec2 light{box.low.x + 16.0 * scale, box.centre().y};
    canvas.fill_disc(light, 5.0 * scale,
                     failed      ? theme::problem
                     : connected ? theme::good
                                 : theme::accent);
    canvas.text(light + Vec2{13.0 * scale, 0.0}, word, label_style(scale));
}

std::vector<Tile> shot_tiles(Vec3 start, const Launch& launch, const Outcome& outcome, bool putt,
                             Units units) {
    const auto to = [&](Vec3 point) {
        return distance_figure(length(plan(point - start)), units,
                               putt ? Yardstick::putt : Yardstick::shot);
    };
    if (putt) {
        return {figure_tile("Putt", to(outcome.finish))};
    }
    return {figure_tile("Total", to(outcome.finish)),
            figure_tile("Carry", to(outcome.landing)),
            figure_tile("Ball speed", speed_figure(launch.speed, units)),
            {"Spin", fmt::format("{:.0f}", launch.spin_rate / unit::rpm), "rpm"}};
}

std::vector<Tile> shot_tiles(const Stroke& stroke, Units units) {
    return shot_tiles(stroke.from.position, stroke.launch, stroke.outcome,
                      stroke.club == Club::putter, units);
}

}  // namespace lipout
