#include <lipout/presenter/stroke_presenter.hpp>

#include <lipout/play/yardage_book.hpp>
#include <lipout/presenter/room_hud.hpp>
#include <lipout/scene/sprays.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace lipout {
namespace {

/// With a prompt for the next press.
MeterFace meter_face(const ShotSetup& setup, const Bag& bag, const Assists& assists,
                     const Context& context, double seconds_since_tick) {
    const Swing& swing = setup.swing();
    MeterFace face{.reading = setup.meter(seconds_since_tick),
                   .target = assists.power_mark ? std::optional(swing.power) : std::nullopt,
                   .forgiven = assists.sweet_spot,
                   .length = bag.meter_length(swing),
                   .units = context.settings.units};
    const std::string key = context.key_name(Action::swing);
    switch (setup.stage()) {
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

}  // namespace

void StrokePresenter::enter(StrokePhase phase) {
    phase_ = phase;
    seconds_in_phase_ = 0.0;
}

void StrokePresenter::step_up(int hole, const Lie& lie, const Suggestion& suggested) {
    hole_ = hole;
    setup.step_up(suggested, course(), course().holes[hole], bag(), lie);
    previewed_.reset();
    constexpr double furthest_read = 25.0;  // Metres.
    const Vec3 cup = course().holes[hole].cup;
    const bool by_the_green = lie.surface == SurfaceId::green || lie.surface == SurfaceId::fringe;
    const bool shows_grid =
        assists_.slope_grid && by_the_green && distance(lie.position, cup) < furthest_read;
    grid_ = shows_grid ? SlopeGrid(course().world, lie.position, cup) : SlopeGrid();
}

void StrokePresenter::preview(Air air) {
    air.gusts = {};
    air.wind = assists_.arc_in_wind ? air.wind : Vec3{};
    if (const std::pair next{setup.swing_on_the_meter(), air};
        next != std::exchange(previewed_, next)) {
        preview_ =
            preview_of(course().world, air, bag(), next.first, setup.lie(), assists_.putt_break);
    }
}

void StrokePresenter::show_setup() {
    resting_orientation_ = playback_ ? playback_->orientation() : resting_orientation_;
    playback_.reset();
    enter(StrokePhase::setup);
}

std::optional<Swing> StrokePresenter::take_swing(const Input& input, bool pointer_is_free) {
    std::optional<Swing> swing = setup.update(bag(), input, pointer_is_free);
    if (swing) {
        swing->error = (stance.left_handed ? -1.0 : 1.0) * swing_error(assists_, swing->error);
    }
    return swing;
}

PlaySound StrokePresenter::hit(Stroke stroke, Shot shot) {
    stroke_ = std::move(stroke);
    clock = course().world.movers().empty() ? clock : stroke_.time;
    shot_clock_lead_ = stroke_.time - clock;
    playback_.emplace(std::move(shot), resting_orientation_);
    enter(StrokePhase::flight);
    return strike_sound(stroke_.club, stroke_.launch);
}

double StrokePresenter::pace_asked(const Input& input, bool pointer_is_free) const {
    const bool urged = input.held(Action::swing) || (input.pointer.left.down && pointer_is_free);
    const bool may_hurry = phase_ == StrokePhase::flight &&
                           seconds_in_phase_ > follow_through_seconds && !setup.meter().active;
    return urged && may_hurry ? hurried_pace : 1.0;
}

Requests StrokePresenter::advance(double pace) {
    seconds_in_phase_ += pace > 0.0 ? tick_seconds : 0.0;
    last_step_ = tick_seconds * pace;
    clock += last_step_;
    return playback_ ? playback_->advance(last_step_) : Requests{};
}

void StrokePresenter::skip_flight() {
    while (phase_ == StrokePhase::flight && !has_stopped()) {
        advance(1.0 / tick_seconds);
    }
    last_step_ = 0.0;
    camera.cut();
}

void StrokePresenter::aim_at(Vec2 spot) {
    const Lie lie = setup.lie();
    const Vec3 point =
        course().world.ball_position_at(spot).value_or(at_height(spot, lie.position.y));
    const double longer =
        length(plan(point - lie.position)) / length(plan(setup.target() - lie.position));
    if (std::abs(longer - 1.0) > 0.02 && setup.swing().club != Club::putter) {
        setup.adopt(swing_to(course(), course().holes[hole_], bag(), lie, point));
    }
    setup.aim_at(bag(), point);
}

Camera StrokePresenter::view(Vec2 viewport, double share) const {
    const bool is_for_room = context_.has_monitor() && camera.view() != CameraView::above;
    return is_for_room ? room_camera(camera.camera(share), viewport, context_.settings.room)
                       : camera.camera(share);
}

CameraSubject StrokePresenter::subject() const {
    return {.hole = hole_,
            .ball = setup.lie().position,
            .heading = setup.swing().heading,
            .reach = bag().reach(setup.swing(), setup.lie().surface).total,
            .landing = preview_.end,
            .playback = playback_ ? &*playback_ : nullptr};
}

double StrokePresenter::share_of_tick(double seconds_since_tick) const {
    return paused ? 1.0 : std::clamp(seconds_since_tick / tick_seconds, 0.0, 1.0);
}

SceneState StrokePresenter::scene_state(double share, const Air& air, Color color) const {
    // The flag is tended for a long putt, and comes out as the ball gets near.
    constexpr double tended_beyond = 4.0;  // Metres.
    const Vec3 ball = ball_position(share);
    const double now = clock + (share - 1.0) * last_step_;
    return {
        .hole = hole_,
        .clock = now,
        .wind = wind_at(air, now),
        .balls = {{ball, playback_ ? playback_->orientation(share) : resting_orientation_, color}},
        .tracer = playback_ ? playback_->tracer(share) : std::vector<Vec3>{},
        .flagstick_in = !is_putting_surface(setup.lie().surface) ||
                        distance(ball, course().holes[hole_].cup) > tended_beyond,
        .quality = context_.quality};
}

Frame StrokePresenter::frame(Vec2 viewport, double share, const SceneState& state) const {
    Frame frame = loaded->scene.frame(view(viewport, share), viewport, state);
    if (playback_) {
        draw_sprays(frame, viewport, playback_->shot(), state.clock + shot_clock_lead_);
    }
    return frame;
}

void StrokePresenter::draw_aids(Frame& frame, Vec2 viewport) const {
    grid_.draw(frame.overlay, frame.camera, viewport, clock);
    if (previewed_ && (assists_.arc || previewed_->first.kind == SwingKind::putt)) {
        draw_preview(frame.overlay, frame.camera, viewport, preview_);
    }
}

void StrokePresenter::fill(Hud& hud, const Frame& frame, bool may_swing,
                           double seconds_since_tick) const {
    hud.heading = heading_of(plan(frame.camera.target - frame.camera.eye));
    hud.marks.ball = ball_position();
    hud.marks.cup = course().holes[hole_].cup;
    if (may_swing) {
        hud.meter = meter_face(setup, bag(), assists_, context_, paused ? 0.0 : seconds_since_tick);
        hud.marks.aim = preview_.end;
    }
}

Vec3 StrokePresenter::ball_position(double share) const {
    return playback_ ? playback_->ball(share).position : setup.lie().position;
}

}  // namespace lipout
