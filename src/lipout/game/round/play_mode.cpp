#include <lipout/game/round/play_mode.hpp>

#include <lipout/game/event_log.hpp>
#include <lipout/play/score.hpp>

namespace lipout {
namespace {

constexpr double hurry = 5.0;           // Times the real speed.
constexpr double result_seconds = 1.1;  // The camera lingers where the ball stopped.
constexpr double hole_over_seconds = 4.0;

Sound sound_of(Club club) {
    return club == Club::putter ? Sound::putt : club <= Club::hybrid ? Sound::wood : Sound::iron;
}

}  // namespace

PlayMode::PlayMode(const Context& context, std::shared_ptr<const Venue> venue, RoundSetup setup)
    : context_(context),
      venue_(std::move(venue)),
      bag_(course()),
      round_(start_round(course(), std::move(setup))) {
    begin_hole();
    enter(Stage::arriving);
    camera_.update(course(), camera_subject(), {});
}

Requests PlayMode::update(const Input& input) {
    paused_ = input.paused;
    pointer_ = input.pointer.position;
    if (paused_) {
        address_.update(bag_, input, false);
        return {};
    }
    stage_seconds_ += tick_seconds;

    Requests requests;
    const HudLayout layout(input.viewport);
    const bool over_hud = action_at(pointer_, layout) || layout.map.contains(pointer_);
    if (input.pointer.left.pressed && over_hud) {
        requests = click(pointer_, layout);
    } else if (input.press && input.press->action && !input.press->repeat) {
        requests = act(*input.press->action);
    }
    const double clock_before = clock_;
    const bool was_addressing = stage_ == Stage::address;
    const Club club_before = address_.swing().club;
    append(requests, update_stage(input, !over_hud));
    if (was_addressing && club_before != address_.swing().club) {
        requests.emplace_back(monitor_news(false));
    }
    camera_.update(course(), camera_subject(), input, clock_ - clock_before);
    return requests;
}

void PlayMode::enter(Stage stage) {
    stage_ = stage;
    stage_seconds_ = 0.0;
}

Requests PlayMode::update_stage(const Input& input, bool pointer_is_free) {
    const bool urged =
        input.pressed(Action::swing) || (input.pointer.left.pressed && pointer_is_free);
    const bool hurried = stage_ == Stage::flight && stage_seconds_ > 0.35 &&
                         (input.held(Action::swing) || input.pointer.left.down);
    const double seconds = tick_seconds * (hurried ? hurry : 1.0);
    clock_ += seconds;
    switch (stage_) {
        case Stage::arriving:
            return arrive();
        case Stage::address:
            if (const auto* shot = input.find<MonitorShot>()) {
                Launch launch = shot->launch;
                launch.heading += address_.swing().heading;
                return hit(address_.swing().club, launch);
            }
            if (const std::optional<Swing> swing = address_.update(bag_, input, pointer_is_free)) {
                return hit(swing->club, bag_.launch(*swing, address_.lie()));
            }
            update_preview();
            return {};
        case Stage::flight: {
            Requests requests = playback_->advance(seconds);
            append(requests, playback_->is_over() ? end_stroke() : Requests{});
            return requests;
        }
        case Stage::result:
            playback_->advance(seconds);
            return urged || stage_seconds_ > result_seconds ? step_up() : Requests{};
        case Stage::hole_over:
            playback_->advance(seconds);
            return urged || stage_seconds_ > hole_over_seconds ? end_hole() : Requests{};
    }
    return {};
}

Requests PlayMode::arrive() {
    Requests requests{NowPlaying{venue_}};
    append(requests, step_up());
    return requests;
}

TellMonitor PlayMode::monitor_news(bool ready) const {
    const Vec3 to_cup = current_hole(round_, course()).cup - address_.lie().position;
    return {std::string(code_of(address_.swing().club)), length(plan(to_cup)), ready};
}

Requests PlayMode::begin_hole() {
    map_ = hole_map(course(), round_.hole().index, 192, 336);
    paths_.clear();
    camera_.cut();
    return step_up();
}

Requests PlayMode::step_up() {
    const Lie& lie = round_.ball().lie;
    if (playback_ && distance(playback_->shot().outcome.finish, lie.position) > 1.0) {
        camera_.cut();
    }
    playback_.reset();
    address_.step_up(course(), current_hole(round_, course()), bag_, lie);
    previewed_.reset();
    update_preview();
    enter(Stage::address);
    return {ready_event(lie.position + venue_->origin), monitor_news(true)};
}

void PlayMode::update_preview() {
    Swing swing = address_.swing();
    if (const MeterReading meter = address_.meter(); meter.active) {
        swing.power = std::max(meter.power, 0.02);
    }
    if (swing != previewed_) {
        Air calm = round_.hole().air;
        calm.wind = {};
        preview_ = preview_of(course().world, calm, bag_, swing, address_.lie());
        previewed_ = swing;
    }
}

Requests PlayMode::hit(Club club, const Launch& launch) {
    PlayedStroke played = play_stroke(round_, course(), club, launch, clock_);
    stroke_ = played.stroke;
    playback_.emplace(std::move(played.shot), ball_orientation_);
    enter(Stage::flight);
    return {PlaySound{sound_of(club), std::min(1.0, 0.35 + launch.speed / 60.0)},
            stroke_event(*stroke_, address_.target_heading())};
}

Requests PlayMode::end_stroke() {
    const LogLine stop = stop_event(*stroke_, address_.target_heading(), venue_->origin);
    ball_orientation_ = playback_->orientation();
    paths_.push_back(playback_->tracer());
    round_ = after_stroke(round_, course(), *stroke_);
    stroke_ = round_.hole().strokes.back();
    enter(is_hole_over(round_) ? Stage::hole_over : Stage::result);

    Requests requests{stop};
    if (stroke_->ruling == Ruling::holed) {
        if (round_.hole().balls[stroke_->player].strokes <= round_.hole().par) {
            requests.emplace_back(PlaySound{Sound::applause});
        }
    } else if (stroke_->ruling != Ruling::play_on) {
        requests.emplace_back(Notice{std::string(describe(stroke_->ruling))});
    }
    return requests;
}

Requests PlayMode::end_hole() {
    round_ =
        is_round_over(round_) ? start_round(course(), round_.setup) : next_hole(round_, course());
    return begin_hole();
}

CameraSubject PlayMode::camera_subject() const {
    const Swing& swing = address_.swing();
    return {.hole = round_.hole().index,
            .ball = address_.lie().position,
            .heading = swing.heading,
            .reach = bag_.reach(swing).total,
            .landing = preview_.end,
            .playback = playback_ ? &*playback_ : nullptr};
}

Vec3 PlayMode::ball_position(double share_of_tick) const {
    return playback_ ? playback_->ball(share_of_tick).position : address_.lie().position;
}

}  // namespace lipout
