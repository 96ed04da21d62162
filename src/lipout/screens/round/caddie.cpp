#include <lipout/screens/round/caddie.hpp>

#include <lipout/context/loaded_course.hpp>
#include <lipout/core/parallel.hpp>
#include <lipout/presenter/playback.hpp>
#include <lipout/screens/round/caddie_view.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

namespace lipout {
namespace {

/// The frame round all but the wildest finishes; for a putt, round its whole way too.
HoleMap cloud_framing(const CaddieDisplay& display) {
    HoleMap map{.ahead = plan(heading_vector(display.advice.swing.heading))};
    const Vec2 right = perpendicular(map.ahead);
    const Vec2 end = plan(display.line.back());
    std::vector<Vec2> points;
    points.reserve(display.advice.cloud.size());
    for (const CloudPoint& finish : display.advice.cloud) {
        points.push_back(plan(finish.position));
    }
    std::ranges::sort(points, {}, [end](Vec2 point) { return distance(point, end); });
    points.resize(points.size() * 19 / 20);
    points.push_back(end);
    if (display.advice.swing.kind == SwingKind::putt) {
        std::ranges::transform(display.line, std::back_inserter(points), plan);
    }
    if (distance(plan(display.cup), end) < 0.2 * distance(plan(display.ball), end)) {
        points.push_back(plan(display.cup));
    }
    Box2 box;
    for (const Vec2 point : points) {
        box.add({dot(point, right), dot(point, map.ahead)});
    }
    const Vec2 needed = (1.3 * box.size() + 0.5) / cloud_map_size;
    map.centre = box.centre().x * right + box.centre().y * map.ahead;
    map.extent = cloud_map_size * std::max(needed.x, needed.y);
    return map;
}

}  // namespace

CaddieDisplay caddie_display(const Round& round, const CourseScene& scene, Golfer golfer,
                             int effort) {
    const BakedCourse& course = scene.course();
    const Lie& lie = round.ball().lie;
    const int threads = std::max(available_threads() - 1, 1);  // One is left to draw the frames.
    CaddieDisplay display{
        .golfer = std::move(golfer), .ball = lie.position, .cup = round.hole().cup};
    const Bag& bag = *display.golfer.bag;
    display.advice = advise(round, course, bag, display.golfer.scatter, {effort, threads});
    display.reach = bag.reach(display.advice.swing, lie.surface);
    display.is_minigolf = course.course.kind == CourseKind::minigolf;
    display.line = trace_of({.path = display.advice.path}, display.advice.path.back().time);
    display.map = painted_map(scene, cloud_framing(display), static_cast<int>(cloud_map_size.x),
                              static_cast<int>(cloud_map_size.y));
    return display;
}

Requests Caddie::ask(const Round& round, const LoadedCoursePtr& loaded, const Golfer& golfer) {
    dismiss();
    left_as_ = setup_.swing();
    left_handed_ = context_.is_left_handed(round.player().profile);
    return think(round, loaded, golfer, 0);
}

void Caddie::dismiss() {
    receiver_.cancel();
    display_.reset();
}

Requests Caddie::think(const Round& round, const LoadedCoursePtr& loaded, const Golfer& golfer,
                       std::size_t pass) {
    static constexpr std::array efforts{1, 3, 8};
    const auto work = [=] { return caddie_display(round, loaded->scene, golfer, efforts[pass]); };
    return {compute(receiver_, work, [this, round, loaded, pass](CaddieDisplay display) {
        if (!setup_.meter().active && setup_.swing() == left_as_) {
            left_as_ = display.advice.swing;
            setup_.adopt(left_as_);
        }
        display_ = std::move(display);

        return pass + 1 < efforts.size() ? think(round, loaded, display_->golfer, pass + 1)
                                         : Requests{};
    })};
}

void Caddie::draw(Canvas& canvas, const Camera& camera, const HudLayout& layout,
                  double clock) const {
    if (!is_asked()) {
        return;
    }
    if (display_) {
        draw_advice_on_course(canvas, camera, layout.viewport, *display_);
    }
    if (!layout.room) {
        draw_caddie_card(canvas, layout,
                         {display_ ? &*display_ : nullptr, is_thinking(), clock,
                          context_.settings.units, left_handed_});
    }
}

std::string Caddie::advice(double clock) const {
    return advice_in_a_line({display_ ? &*display_ : nullptr, is_thinking(), clock,
                             context_.settings.units, left_handed_});
}

}  // namespace lipout
