#include <lipout/presenter/stroke_presenter.hpp>

#include <lipout/play/replay.hpp>
#include <lipout/play/yardage_book.hpp>
#include <lipout/presenter/room_hud.hpp>
#include <lipout/presenter/verdict.hpp>
#include <lipout/scene/sprays.hpp>
#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace lipout {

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
    const bool is_near = distance(lie.position, cup) < furthest_read;
    grid_.reset();
    close_map_.reset();
    if (assists().slope_grid && by_the_green && is_near) {
        grid_.emplace(course().world, lie.position, cup);
    }
    if (is_near && course().course.kind == CourseKind::golf && lie.surface != SurfaceId::tee) {
        const double relief = !assists().slope_grid ? HUGE_VAL : grid_ ? grid_->relief() : 0.5;
        close_map_ = lipout::close_map(loaded->scene, lie.position, cup, relief, 128, 224);
    }
    if (phase_ == StrokePhase::setup) {
        stand(setup.swing());
    }
}

Assists StrokePresenter::assists() const {
    Assists assists = assists_for(difficulty_);
    assists.power_mark = assists.power_mark && !stance.is_unaided;
    return setup.swing().club == Club::putter ? assists : assists_from(assists, setup.lie());
}

void StrokePresenter::stand(const Swing& swing) {
    // Someone at a launch monitor is the golfer. A ball on a peg shows over the club.
    const Lie& lie = setup.lie();
    const Footing footing{loaded->baked, lie.position + 0.35 * peg_height(lie, swing.club) * up,
                          swing, stance.left_handed, context_.has_monitor()};
    std::optional<Address> address = golfer_.address();
    if (std::exchange(footing_, footing) != footing) {
        address = footing.is_absent
                      ? std::nullopt
                      : address_ball(course().world, footing.ball, swing, stance.left_handed);
    }
    golfer_.stand(address, swing);
}

double StrokePresenter::peg() const {
    return golfer_.address() ? peg_height(setup.lie(), golfer_.address()->club) : 0.0;
}

void StrokePresenter::preview(Air air) {
    const Assists helps = assists();
    wind_speed_ = length(air.wind);
    air.gusts = {};
    air.wind = helps.arc_in_wind ? air.wind : Vec3{};
    if (const std::pair next{setup.swing_on_the_meter(), air};
        next != std::exchange(previewed_, next)) {
        preview_ =
            preview_of(course().world, air, bag(), next.first, setup.lie(), helps.putt_break);
        if (stance.is_unaided) {
            preview_.ring.clear();
        }
    }
}

void StrokePresenter::show_setup() {
    resting_orientation_ = playback_ ? playback_->orientation() : resting_orientation_;
    playback_.reset();
    verdict_.reset();
    enter(StrokePhase::setup);
}

std::optional<Swing> StrokePresenter::take_swing(const Input& input, bool pointer_is_free) {
    const Assists helps = assists();
    const std::optional<SwingEffort> effort =
        setup.update(bag(), input, pointer_is_free, helps.judges_tempo);
    if (!effort) {
        return std::nullopt;
    }
    const StrikeVerdict verdict = judge(setup.swing(), *effort, helps, stance.left_handed);
    has_swung_ = true;
    verdict_ = meter_face(0.0);
    verdict_->reading = verdict.reading;
    verdict_->prompt = verdict.words;
    verdict_->verdict = verdict.is_pure ? theme::good : theme::accent;
    return verdict.swing;
}

Requests StrokePresenter::hit(Stroke stroke, Shot shot, Windup windup) {
    stroke_ = std::move(stroke);
    if (!std::exchange(has_swung_, false)) {
        verdict_.reset();
    }
    const bool is_whole = windup == Windup::whole;
    const bool has_movers = !course().world.movers().empty();
    Swing swing = verdict_ ? setup.swing() : swing_seen_in(stroke_, setup.swing().heading);
    swing.power = verdict_ ? verdict_->reading.power : swing.power;
    stand(swing);
    // Where obstacles move, the moment of the stroke counts and cannot wait for the club.
    since_strike_ = -golfer_.strike(swing.power, is_whole, has_movers || !golfer_.address());
    clock = has_movers ? stroke_.time : clock;
    marks_.note(course().world, stroke_, shot);
    playback_.emplace(std::move(shot), resting_orientation_);
    enter(StrokePhase::flight);
    return since_strike_ < 0.0 ? Requests{} : Requests{strike_sound(stroke_.club, stroke_.launch)};
}

Requests StrokePresenter::show_again(int hole, const Stroke& stroke, bool left_handed) {
    hole_ = std::min(hole, static_cast<int>(course().holes.size()) - 1);
    stance.left_handed = left_handed;
    const BakedHole& played = course().holes[hole_];
    setup.step_up({{.heading = stroke.launch.heading}, played.cup}, course(), played, bag(),
                  stroke.from);
    marks_ = {};
    camera.cut();
    return hit(stroke, replay_of(course().world, stroke), Windup::whole);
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
    if (phase_ == StrokePhase::setup || setup.meter().active) {
        stand(setup.swing());
        golfer_.follow(setup.meter());
    } else {
        golfer_.advance(last_step_);
    }
    Requests sounds = pace > 0.0 ? ambience_.update(wind_speed_) : Requests{};
    const double before = std::exchange(since_strike_, since_strike_ + last_step_);
    if (playback_ && since_strike_ >= 0.0) {
        if (before < 0.0) {
            sounds.emplace_back(strike_sound(stroke_.club, stroke_.launch));
        }
        append(sounds, playback_->advance(std::min(last_step_, since_strike_)));
    }
    return sounds;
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
    Camera seen = camera.camera(share);
    if (camera.view() == CameraView::above) {
        return seen;
    }
    if (LayoutScope::is_compact() && !LayoutScope::is_upright(viewport)) {
        constexpr double tilt = 0.075;  // Radians, which lift the ball clear of the meter.
        seen.target -= tilt * distance(seen.eye, seen.target) * up;
    }
    return context_.has_monitor() ? room_camera(seen, viewport, context_.settings.room) : seen;
}

CameraSubject StrokePresenter::subject() const {
    return {.hole = hole_,
            .ball = setup.lie().position,
            .heading = setup.swing().heading,
            .reach = bag().reach(setup.swing(), setup.lie().surface).total,
            .landing = preview_.end,
            .playback = playback_ ? &*playback_ : nullptr,
            .golfer = golfer_.place()};
}

CameraSubject StrokePresenter::subject_as_played() const {
    CameraSubject played = subject();
    played.reach = distance(stroke_.from.position, stroke_.outcome.finish);
    played.landing = stroke_.outcome.landing;
    return played;
}

double StrokePresenter::share_of_tick(double seconds_since_tick) const {
    return paused ? 1.0 : std::clamp(seconds_since_tick / tick_seconds, 0.0, 1.0);
}

double StrokePresenter::seconds_since_strike(double share) const {
    return since_strike_ + (share - 1.0) * last_step_;
}

SceneState StrokePresenter::scene_state(double share, const Air& air, Color color) const {
    // The flag is tended for a long putt, and comes out as the ball gets near.
    constexpr double tended_beyond = 4.0;  // Metres.
    const Vec3 ball = ball_position(share);
    const double now = clock + (share - 1.0) * last_step_;
    // The peg is only seen: the ball joins its true path as it leaves.
    const double lift = peg() * std::max(1.0 - distance(ball, setup.lie().position) / 3.0, 0.0);
    return {.hole = hole_,
            .clock = now,
            .wind = wind_at(air, now),
            .balls = {{ball + lift * up,
                       playback_ ? playback_->orientation(share) : resting_orientation_, color}},
            .tracer = playback_ ? playback_->tracer(share) : std::vector<Vec3>{},
            .flagstick_in = !is_putting_surface(setup.lie().surface) ||
                            distance(ball, course().holes[hole_].cup) > tended_beyond,
            .quality = context_.quality,
            .golfer = golfer_.place()};
}

Frame StrokePresenter::frame(Vec2 viewport, double share, const SceneState& state) const {
    Frame frame = loaded->scene.frame(view(viewport, share), viewport, state);
    const double seconds = seconds_since_strike(share);
    marks_.add_to(frame, viewport, seconds);
    if (playback_) {
        const Shot& shot = playback_->shot();
        draw_sprays(frame, viewport, shot, shot.path.front().time + seconds);
    }
    if (peg() > 0.0) {
        frame.instances.push_back(
            tee_peg(setup.lie(), peg(), setup.swing().heading, playback_ ? seconds : 0.0));
    }
    if (const std::optional<Skeleton> skeleton = golfer_.skeleton(share)) {
        std::vector<Vec3> line;
        if (phase_ == StrokePhase::setup) {
            line = {ball_position(), preview_.end, course().holes[hole_].cup};
        } else if (phase_ == StrokePhase::flight && seconds > 1.0) {
            line = {ball_position(share)};
        }
        add_golfer(frame, *skeleton, golfer_.address()->club, state.balls.front().color,
                   state.quality, line);
    }
    return frame;
}

void StrokePresenter::draw_aids(Frame& frame, Vec2 viewport) const {
    if (grid_) {
        grid_->draw(frame, viewport, clock, golfer_.skeleton());
    }
    if (previewed_ && (assists().arc || previewed_->first.kind == SwingKind::putt)) {
        draw_preview(frame.overlay, frame.camera, viewport, preview_);
    }
    constexpr double beacon_from = 60.0;  // Metres; see `draw_beacon`.
    const Vec3 cup = course().holes[hole_].cup;
    if (const double metres = distance(ball_position(), cup);
        metres > 0.6 && metres < beacon_from) {
        draw_cup_marker(frame, viewport, cup);
    }
}

std::string StrokePresenter::hand_swing() const {
    return context_.gamepad         ? "pull the right stick back and push it forward"
           : assists().judges_tempo ? "drag down and push back up"
                                    : "drag down and release";
}

MeterFace StrokePresenter::meter_face(double seconds_since_tick) const {
    const Assists helps = assists();
    const Swing& swing = setup.swing();
    MeterFace face{.reading = setup.meter(seconds_since_tick),
                   .target = helps.power_mark ? std::optional(swing.power) : std::nullopt,
                   .forgiven = helps.sweet_spot,
                   .length = bag().meter_length(swing),
                   .units = context_.settings.units,
                   .yardstick = yardstick_for(swing.club)};
    const std::string key = context_.key_name(Action::swing);
    switch (setup.stage()) {
        case TimedSwing::Stage::idle:
            face.prompt = !face.reading.active
                              ? (context_.touch ? "Tap Swing" : key + " starts the swing") +
                                    ", or " + hand_swing()
                          : helps.judges_tempo || context_.gamepad
                              ? LayoutScope::is_compact()
                                    ? "Push straight up, in one smooth move"
                                    : "Push straight through where you began, in one smooth move"
                              : "Release to hit. Keep the needle in the middle.";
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

void StrokePresenter::fill(Hud& hud, const Frame& frame, bool may_swing,
                           double seconds_since_tick) const {
    hud.heading = heading_of(plan(frame.camera.target - frame.camera.eye));
    hud.marks.ball = ball_position();
    hud.marks.cup = course().holes[hole_].cup;
    hud.hand_swing = hand_swing();
    hud.meter = may_swing ? meter_face(paused ? 0.0 : seconds_since_tick) : verdict_;
    if (may_swing && !stance.is_unaided) {
        hud.marks.aim = preview_.end;
    }
}

Vec3 StrokePresenter::ball_position(double share) const {
    return playback_ ? playback_->ball(share).position : setup.lie().position;
}

}  // namespace lipout
