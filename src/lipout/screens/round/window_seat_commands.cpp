// What the people at the window ask of the session. window_seat.cpp shows what comes of it.

#include <lipout/screens/round/window_seat.hpp>

#include <lipout/play/format.hpp>
#include <lipout/play/mulligan.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/screens/round/round_words.hpp>

#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace lipout {

/// Only moving obstacles make the moment count, so that elsewhere the same strokes give the same
/// round.
std::optional<double> WindowSeat::stroke_time() const {
    return presenter.course().world.movers().empty() ? std::nullopt
                                                     : std::optional(presenter.clock);
}

Requests WindowSeat::take_shot(const Launch& launch) {
    // A golfer at a launch monitor does not wait for the camera.
    Requests requests;
    if (stage_ == Stage::fly_by || stage_ == Stage::result || stage_ == Stage::reel) {
        requests = hurry();
    }
    if (!unseen_.empty()) {
        throw Error("the last ball was still moving");
    }
    const Swing swing = presenter.setup.swing();

    // They may swing fully whatever was suggested, and the ball's speed then says so.
    const bool is_full =
        (swing.kind == SwingKind::full && swing.power > nearly_full_power) ||
        (swing.club != Club::putter &&
         launch.speed > 0.93 * presenter.bag().launch({.club = swing.club}, {}).speed);
    append(requests, hit(MeasuredShot{launch, swing.club, swing.heading, stroke_time()}));
    return requests + shots.note(session_.round(), launch, swing.heading, is_full);
}

Requests WindowSeat::choose_ball(Action action) {
    const std::vector<int> team = team_of(shown_.setup, offered_);
    if (action == Action::swing) {
        return hit(ChooseBall{offered_});
    }
    offer_ball(team[cycled(offered_ - team.front(), action == Action::aim_left ? -1 : 1,
                           static_cast<int>(team.size()))]);
    return {};
}

Requests WindowSeat::hit(const RoundCommand& command) {
    const Requests saving = session_.send(*this, command);
    presenter.setup.abandon_swing();
    return saving + (unseen_.empty() ? await_host() : show_next());
}

Requests WindowSeat::interrupt(const RoundCommand& command) {
    const Requests saving = session_.send(*this, command);
    if (shared() != nullptr) {
        return saving + await_host() +
               (std::holds_alternative<Mulligan>(command) ? shots.unmake_last() : Requests{});
    }
    return saving + shots.follow(session_.round(), std::holds_alternative<Mulligan>(command)) +
           cut_to_latest();
}

Requests WindowSeat::obey(const RoundCommand& command) {
    if (std::holds_alternative<Mulligan>(command)) {
        const Stroke* stroke = stroke_to_take_back(session_.round());
        const bool was_free = stroke != nullptr && stroke->is_misread;
        const Requests requests = interrupt(Mulligan{.is_for_misread = true});
        return shared() != nullptr ? requests
                                   : requests + Requests{Notice{mulligan_text(shown_, was_free)}};
    }
    if (const auto* shot = std::get_if<MeasuredShot>(&command)) {
        const Requests choosing = shot->club ? adjust(ChooseClub{*shot->club}) : Requests{};
        return choosing + take_shot(shot->launch);
    }
    if (std::holds_alternative<Aim>(command) || std::holds_alternative<ChooseClub>(command)) {
        return adjust(command);
    }
    if (stage_ != Stage::setup && stage_ != Stage::choosing) {
        throw Error("nobody stood over a ball");
    }
    return interrupt(command);
}

Requests WindowSeat::adjust(const RoundCommand& command) {
    const Requests requests = stage_ == Stage::fly_by ? hurry() : Requests{};
    if (!is_aiming()) {
        throw Error("nobody stood over a ball");
    }
    session_.send(*this, command);
    caddie.dismiss();
    if (const auto* aim = std::get_if<Aim>(&command)) {
        presenter.aim_at(aim->at);
    } else {
        presenter.setup.take_club(presenter.bag(), std::get<ChooseClub>(command).club);
    }
    Round as_set_up = session_.round();
    as_set_up.club = presenter.setup.swing().club;
    return requests + Requests{logged(Ready{}, as_set_up)};
}

Requests WindowSeat::change_course(LoadedCoursePtr loaded) {
    presenter.loaded = loaded;
    const Requests saving = session_.change_course(std::move(loaded));
    map_ = hud_map(presenter.loaded->scene, shown_.hole().index);
    return saving + cut_to_latest();
}

}  // namespace lipout
