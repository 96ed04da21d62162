#include <lipout/game/round/play_mode.hpp>

#include <lipout/play/score.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace lipout {
namespace {

Legend pin_legend(Vec3 ball, Vec3 cup, Units units) {
    const double rise = cup.y - (ball.y - ball_radius);
    const bool metric = units == Units::metric;
    const bool slight = std::abs(rise) < 0.9;
    const std::string height =
        slight ? fmt::format("{:.0f} {}", std::abs(rise) / (metric ? 0.01 : unit::inch),
                             metric ? "cm" : "in")
               : distance_figure(std::abs(rise), units).text();
    return {distance_figure(length(plan(cup - ball)), units).text(),
            std::abs(rise) < 0.013
                ? "to the pin, level"
                : fmt::format("to the pin, {} {}", height, rise > 0.0 ? "up" : "down")};
}

std::string lie_text(const Bag& bag, SurfaceId surface, const Swing& swing) {
    std::string name(name_of(surface));
    std::replace(name.begin(), name.end(), '_', ' ');
    const double lost = 1.0 - bag.distance_kept(swing, surface);
    return lost < 0.01 ? name : fmt::format("{} −{:.0f}%", name, 100.0 * lost);
}

}  // namespace

SceneState PlayMode::scene_state(double share_of_tick) const {
    SceneState state{.hole = round_.hole().index,
                     .clock = clock_ + (share_of_tick - 1.0) * tick_seconds,
                     .wind = round_.hole().air.wind,
                     .quality = context_.quality};
    state.balls.push_back({ball_position(share_of_tick),
                           playback_ ? playback_->orientation(share_of_tick) : ball_orientation_});
    if (playback_) {
        state.tracer = playback_->tracer(share_of_tick);
    }
    return state;
}

MeterFace PlayMode::meter_face(double seconds_since_tick) const {
    const Swing& swing = address_.swing();
    MeterFace face{.reading = address_.meter(seconds_since_tick),
                   .target = swing.power,
                   .forgiven = 0.2,
                   .length = bag_.meter_length(swing),
                   .units = context_.settings.units};
    const std::string key = context_.key_name(Action::swing);
    switch (address_.stage()) {
        case TimedSwing::Stage::idle:
            face.prompt = face.reading.active ? "Release to hit. Keep the needle in the middle."
                                              : key + " starts the swing, or drag down";
            break;
        case TimedSwing::Stage::power:
            face.prompt = key + " sets the power";
            break;
        case TimedSwing::Stage::accuracy:
            face.prompt = key + " as the needle meets the mark on the left";
            break;
    }
    return face;
}

Hud PlayMode::hud(double seconds_since_tick) const {
    const Units units = context_.settings.units;
    const BakedHole& hole = current_hole(round_, course());
    const Swing& swing = address_.swing();
    Hud hud{.hole = {fmt::format("Hole {} · Par {}", hole.number, hole.par),
                     fmt::format("{} · {}", distance_figure(hole.length, units).text(),
                                 hole.name.empty() ? venue_->name : hole.name)},
            .pin = pin_legend(ball_position(), hole.cup, units),
            .wind = round_.hole().air.wind,
            .map = &map_,
            .marks = {.ball = ball_position(), .cup = hole.cup},
            .teaches_controls = !stroke_,
            .credit = course().course.credit,
            .pointer = pointer_};
    const int strokes = round_.ball().strokes;
    hud.standings = {stage_ == Stage::address || stage_ == Stage::flight
                         ? fmt::format("Stroke {}", strokes + 1)
                         : fmt::format("{} played", strokes)};
    hud.marks.paths.assign(paths_.begin(), paths_.end());
    hud.club = {std::string(name_of(swing.club)),
                fmt::format("{} · {}", distance_figure(bag_.meter_length(swing), units).text(),
                            lie_text(bag_, address_.lie().surface, swing))};
    if (stroke_ && stage_ != Stage::flight && !address_.meter().active) {
        hud.tiles = shot_tiles(stroke_->from.position, stroke_->launch, stroke_->outcome,
                               stroke_->club == Club::putter, units);
    }
    if (stage_ == Stage::address) {
        hud.meter = meter_face(seconds_since_tick);
        hud.marks.aim = preview_.end;
    } else if (stage_ == Stage::flight) {
        hud.hint = "Hold " + context_.key_name(Action::swing) + " to hurry the ball";
    } else if (stage_ == Stage::hole_over) {
        hud.pin = {};
        hud.banner = {
            score_name(strokes, hole.par),
            fmt::format("{} stroke{} on a par {}", strokes, strokes == 1 ? "" : "s", hole.par)};
    }
    return hud;
}

Frame PlayMode::draw(Vec2 viewport, double seconds_since_tick) const {
    const double share = paused_ ? 1.0 : std::clamp(seconds_since_tick / tick_seconds, 0.0, 1.0);
    const Camera camera = camera_.camera(share);
    const SceneState state = scene_state(share);
    Frame frame = venue_->scene.frame(camera, viewport, state);
    if (stage_ == Stage::address) {
        draw_preview(frame.overlay, camera, viewport, preview_);
    }
    const HudLayout layout(viewport);
    Hud shown = hud(paused_ ? 0.0 : seconds_since_tick);
    shown.heading = heading_of(plan(camera.target - camera.eye));
    shown.marks.paths.emplace_back(state.tracer);
    shown.buttons = buttons(layout).buttons;
    draw_hud(frame.overlay, layout, shown, context_);
    return frame;
}

}  // namespace lipout
