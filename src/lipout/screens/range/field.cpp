#include <lipout/screens/range/field.hpp>

#include <lipout/context/loaded_course.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/presenter/playback.hpp>
#include <lipout/presenter/preview.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <string>

namespace lipout {
namespace {

constexpr Vec2 arc_figure_size{27.0, 14.0};  ///< Layout units.

/// By the right end of the arc, or by the left if a target's sign is in the way.
std::optional<Vec2> place_for_figure(const Camera& camera, Vec2 viewport, std::span<const Vec3> arc,
                                     std::span<const BakedHole> targets) {
    const Vec2 margin = (arc_figure_size / 2.0 + 1.0) * ui_scale(viewport);
    for (const Vec3 point : {arc[arc.size() - 2], arc[1]}) {
        const std::optional<Vec2> place = project(camera, viewport, point);
        if (place && std::ranges::none_of(targets, [&](const BakedHole& target) {
                const Box2 sign = target_sign(camera, viewport, target);
                return !sign.empty() &&
                       Box2{sign.low - margin, sign.high + margin}.contains(*place);
            })) {
            return place;
        }
    }
    return std::nullopt;
}

}  // namespace

LoadedCoursePtr range_course() {
    // The document has one hole, so that the mowing runs straight, with a pin on each target.
    BakedCourse baked = bake(builtin_course(range_name).value());
    const BakedHole whole = baked.holes.front();
    baked.holes.clear();
    std::vector<Cup> cups;
    for (auto pin = whole.pins.rbegin(); pin != whole.pins.rend(); ++pin) {
        baked.holes.push_back({.number = static_cast<int>(baked.holes.size()) + 1,
                               .tee = whole.tee,
                               .cup = *pin,
                               .pins = {*pin},
                               .line = {whole.tee, whole.tee + 0.1 * heading_vector(0.0), *pin},
                               .length = length(plan(*pin - whole.tee))});
        cups.push_back({.centre = *pin});
    }
    baked.world = baked.world.with_cups(cups);
    return std::make_shared<LoadedCourse>(
        prepare_course(std::make_shared<BakedCourse>(std::move(baked)), std::string(range_name)));
}

void draw_distance_marks(Canvas& canvas, const Camera& camera, Vec2 viewport,
                         std::span<const BakedHole> targets, Units units) {
    const Vec3 tee = targets.front().tee;
    const double scale = ui_scale(viewport);
    const MarkUnit mark(units);
    std::vector<Vec2> taken;
    for (int figure = 50; figure <= 300; figure += 50) {
        const double radius = figure * mark.size;
        const double half_width = std::min(20.0 + 0.28 * radius, 62.0);
        std::vector<Vec3> arc;
        for (int step = -10; step <= 10; ++step) {
            arc.push_back(tee +
                          radius * heading_vector(std::asin(half_width / radius) * step / 10));
        }
        draw_world_line(canvas, camera, viewport, arc, 1.2, faded(theme::text, 0.4));

        // From the tee the far arcs crowd together, so a figure that would overlap is left out.
        const std::optional<Vec2> place = place_for_figure(camera, viewport, arc, targets);
        if (place && std::ranges::all_of(taken, [&](Vec2 other) {
                return distance(*place, other) > 28.0 * scale;
            })) {
            const TextStyle style{11.0 * scale, theme::muted, Align::centre};
            canvas.fill_box(box_around(*place, arc_figure_size * scale), theme::strip, 5.0 * scale);
            canvas.text(*place, std::to_string(figure), style);
            taken.push_back(*place);
        }
    }
}

Box2 target_sign(const Camera& camera, Vec2 viewport, const BakedHole& target) {
    const double scale = ui_scale(viewport);
    const std::optional<Vec2> top = project(camera, viewport, target.cup + 4.0 * up);
    return top ? box_around(*top - Vec2{0.0, 14.0 * scale}, Vec2{50.0, 20.0} * scale) : Box2{};
}

void draw_target_sign(Canvas& canvas, const Box2& sign, const BakedHole& target, bool chosen,
                      Units units, double scale) {
    if (!sign.empty()) {
        canvas.fill_box(sign, chosen ? theme::accent : theme::strip, 6.0 * scale);
        canvas.text(
            sign.centre(), distance_figure(target.length, units).text(),
            {12.0 * scale, chosen ? theme::on_accent : theme::text, Align::centre, Weight::bold});
    }
}

Lie range_lie(const BakedCourse& range) {
    return lie_near(range.world, range.holes.front().tee).value();
}

Shot flight_of(const PracticeShot& shot, const BakedCourse& range) {
    return simulate(range.world, shot.weather.air(),
                    strike(range_lie(range).position, shot.aimed_launch()));
}

TracedShot traced(const PracticeShot& shot, const Shot& flight) {
    return {
        trace_of(flight, flight.outcome.finish_time),
        shot_row(flight.path.front().position, shot.aimed_launch(), flight.outcome, {shot.aim})};
}

}  // namespace lipout
