#include <lipout/presenter/shot_reel.hpp>

#include <lipout/context/round_golfers.hpp>
#include <lipout/shell/theme.hpp>

#include <fmt/core.h>

#include <utility>

namespace lipout {
namespace {

constexpr double swing_seconds = 0.7;  // After the strike, until the camera leaves the golfer.
constexpr double clip_linger = 1.3;

}  // namespace

ShotReel::ShotReel(const Context& context, LoadedCoursePtr loaded, Round round,
                   std::vector<Clip> clips, std::string title)
    : context_(context),
      round_(std::move(round)),
      clips_(std::move(clips)),
      title_(std::move(title)),
      presenter_(context, std::move(loaded), Difficulty::hard) {
    presenter_.camera.set_view(CameraView::landing);
    begin_clip();
    follow({});
}

Requests ShotReel::begin_clip() {
    const HolePlay& hole = round_.holes[clips_[place_].hole];
    const Stroke& stroke = hole.strokes[clips_[place_].stroke];
    return presenter_.show_again(
        hole.index, stroke, context_.is_left_handed(round_.setup.players[stroke.player].profile));
}

/// Quick through the top of the flight and a long roll, and slow into the cup.
double ShotReel::pace() const {
    const Outcome& outcome = presenter_.stroke().outcome;
    const double seconds = presenter_.playback()->seconds_since_strike();
    const bool is_high = seconds < outcome.landing_time - 1.2;
    const bool is_rolling =
        seconds > outcome.landing_time + 1.5 && seconds < outcome.finish_time - 3.0;
    if (seconds > swing_seconds && (is_high || is_rolling)) {
        return 2.5;
    }
    const bool is_dropping = outcome.ending == Ending::holed && !presenter_.playback()->is_over() &&
                             distance(presenter_.ball_position(), outcome.finish) < 0.25;
    return is_dropping ? 0.5 : 1.0;
}

void ShotReel::follow(Vec2 viewport) {
    CameraSubject subject = presenter_.subject_as_played();
    subject.wants_golfer = presenter_.stroke().club != Club::putter &&
                           presenter_.playback()->seconds_since_strike() < swing_seconds;
    presenter_.follow(subject, {.viewport = viewport});
}

Requests ShotReel::update(Vec2 viewport) {
    Requests sounds = presenter_.advance(pace());
    if (presenter_.has_stopped()) {
        presenter_.land();
    } else if (presenter_.phase() == StrokePhase::result &&
               presenter_.seconds_in_phase() > clip_linger && ++place_ < clips_.size()) {
        append(sounds, begin_clip());
    }
    follow(viewport);
    return sounds;
}

Frame ShotReel::draw(Vec2 viewport, double share) const {
    const Stroke& stroke = presenter_.stroke();
    const HolePlay& hole = round_.holes[clips_[place_].hole];
    SceneState state = presenter_.scene_state(
        share, stroke.air, ball_colors_of(context_, round_.setup.players)[stroke.player]);
    state.beacon = false;
    Frame frame = presenter_.frame(viewport, share, state);

    const double scale = ui_scale(viewport);
    const double bar = 62.0 * scale;
    Canvas& canvas = frame.overlay;
    canvas.fill_box({{}, {viewport.x, bar}}, theme::panel);
    canvas.fill_box({{0.0, viewport.y - bar}, viewport}, theme::panel);
    const double left = 24.0 * scale;
    const double right = viewport.x - left;
    canvas.text({left, bar / 2.0},
                clips_.size() > 1 ? fmt::format("{} · {} of {}", title_, place_ + 1, clips_.size())
                                  : title_,
                {22.0 * scale, theme::accent, Align::left, Weight::bold});
    canvas.text({right, bar / 2.0}, presenter_.course().course.credit,
                label_style(scale, Align::right));
    const std::string caption = fmt::format(
        "Hole {} · {}{}", hole.number,
        round_.setup.players.size() > 1 ? round_.setup.players[stroke.player].name + " · " : "",
        stroke_caption(hole, stroke, context_.settings.units));
    const TextStyle style = heading_style(scale, 22.0);
    canvas.text({left, viewport.y - bar / 2.0}, shorten_text(caption, style, right - 200.0 * scale),
                style);
    canvas.text({right, viewport.y - bar / 2.0}, "Any key skips this",
                label_style(scale, Align::right));
    return frame;
}

}  // namespace lipout
