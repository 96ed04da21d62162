#include <lipout/screens/replay/replay_screen.hpp>

#include <lipout/context/round_golfers.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

namespace lipout {
namespace {

constexpr std::array replay_speeds{1.0, 0.5, 0.2, 0.05};
constexpr double replay_linger = 1.5;  // Seconds after a stroke, before the next.

}  // namespace

ReplayScreen::ReplayScreen(const Context& context, LoadedCoursePtr loaded, Round round,
                           ReplayStart start)
    : context_(context),
      round_(std::move(round)),
      presenter_(context, std::move(loaded), Difficulty::hard) {
    for (const HolePlay& hole : round_.holes) {
        for (const Stroke& stroke : hole.strokes) {
            strokes_.emplace_back(&hole, &stroke);
        }
    }
    if (strokes_.empty()) {
        throw Error("There is no stroke to replay yet");
    }
    show(start == ReplayStart::first_stroke ? 0 : static_cast<int>(strokes_.size()) - 1);
}

void ReplayScreen::show(int place) {
    place_ = std::clamp(place, 0, static_cast<int>(strokes_.size()) - 1);
    const auto [hole, stroke] = strokes_[place_];
    presenter_.show_again(hole->index, *stroke,
                          context_.is_left_handed(round_.setup.players[stroke->player].profile));
    presenter_.follow(presenter_.subject_as_played(), {});
}

Widgets ReplayScreen::buttons(Vec2 viewport) const {
    return foot_buttons({action_button(context_, Action::aim_left, "Previous"),
                         action_button(context_, Action::aim_right, "Next"),
                         action_button(context_, Action::swing, held_ ? "Play" : "Hold"),
                         action_button(context_, Action::shorter_club,
                                       fmt::format("Speed ×{}", replay_speeds[speed_])),
                         action_button(context_, Action::camera, presenter_.camera.view_name()),
                         action_button(context_, Action::pause, "Back")},
                        viewport);
}

Requests ReplayScreen::update(const Input& input) {
    pointer_ = input.pointer.position;
    const std::optional<Action> action = buttons(input.viewport).action_asked(input);
    if (goes_back(input) || action == Action::pause || action == Action::replay) {
        return {LeaveScreen{}};
    }
    if (action == Action::aim_left || action == Action::aim_right) {
        show(place_ + (action == Action::aim_right ? 1 : -1));
    } else if (action == Action::longer_club || action == Action::shorter_club) {
        speed_ = cycled(speed_, action == Action::shorter_club ? 1 : -1, replay_speeds.size());
    } else if (action == Action::swing) {
        held_ = !held_;
    } else if (action == Action::camera) {
        presenter_.camera.next_view();
    }
    Requests sounds = presenter_.advance(held_ || input.paused ? 0.0 : replay_speeds[speed_]);
    if (presenter_.has_stopped()) {
        presenter_.land();
    } else if (presenter_.phase() == StrokePhase::result &&
               presenter_.seconds_in_phase() > replay_linger) {
        show(place_ + 1);
    }
    presenter_.follow(presenter_.subject_as_played(), input);
    return sounds;
}

Frame ReplayScreen::draw(Vec2 viewport, double seconds_since_tick) const {
    const Stroke& stroke = presenter_.stroke();
    const double share = presenter_.share_of_tick(seconds_since_tick);
    Frame frame = presenter_.frame(
        viewport, share,
        presenter_.scene_state(share, stroke.air,
                               ball_colors_of(context_, round_.setup.players)[stroke.player]));
    Hud hud{.hole = {fmt::format("Replay · Hole {}", strokes_[place_].first->number),
                     fmt::format("{} · {}", round_.setup.players[stroke.player].name,
                                 name_of(stroke.club))},
            .standings = {fmt::format("Shot {} of {}", place_ + 1, strokes_.size())},
            .wind = wind_at(stroke.air, playback().ball(share).time),
            .tiles = shot_tiles(stroke, context_.settings.units),
            .credit = presenter_.course().course.credit,
            .buttons = buttons(viewport),
            .pointer = pointer_};
    if (playback().shot().path == stroke.sketch) {
        hud.standings.emplace_back("Recorded path, not simulated");
    }
    presenter_.fill(hud, frame, false, seconds_since_tick);
    draw_hud(frame.overlay, HudLayout(viewport), hud, context_);
    return frame;
}

}  // namespace lipout
