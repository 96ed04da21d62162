#include <lipout/screens/round/monitor_shots.hpp>

#include <optional>
#include <string>
#include <utility>

namespace lipout {

Requests MonitorShots::note(const Round& round, const Launch& launch, double aim, bool is_full) {
    const Stroke& stroke = round.hole().strokes.back();
    last_ = {.launch = launch, .is_putt = stroke.club == Club::putter};
    last_player_ = stroke.player;
    flight_ = shot_row(stroke.from.position, stroke.launch, stroke.outcome, {aim});

    const Profile* profile = context_.profiles.find(round.setup.players[stroke.player].profile);
    last_is_kept_ = profile != nullptr && stroke.club != Club::putter;
    if (!last_is_kept_) {
        return {};
    }
    ShotKeeper& keeper =
        keepers_.try_emplace(profile->id, context_, profile->id, course_).first->second;
    kept_.push_back({{round.current, round.hole().strokes.size() - 1},
                     profile->id,
                     keeper.stamped({.club = std::string(name_of(stroke.club)),
                                     .launch = launch,
                                     .weather = {.drag_scale = profile->drag_scale,
                                                 .lift_scale = profile->lift_scale},
                                     .source = ShotSource::monitor,
                                     .full_swing = is_full,
                                     .on_course = true,
                                     .is_misread = stroke.is_misread})});
    return {keeper.record({kept_.back().shot})};
}

Requests MonitorShots::add_club_data(const ClubData& club) {
    if (last_) {
        last_->club = club;
    }
    if (!last_is_kept_) {
        return {};
    }
    kept_.back().shot.club_data = club;
    return {keepers_.at(kept_.back().profile).record({kept_.back().shot})};
}

void MonitorShots::land(bool has_stopped) {
    if (last_ && (!last_->flight || last_->is_rolling)) {
        last_->flight = flight_;
        last_->is_rolling = !has_stopped;
    }
}

Request MonitorShots::forgetting(const Kept& kept) {
    return keepers_.at(kept.profile).record({.forget = {kept.shot.id}});
}

Requests MonitorShots::unmake_last() {
    last_.reset();
    if (!std::exchange(last_is_kept_, false)) {
        return {};
    }
    const Request request = forgetting(kept_.back());
    kept_.pop_back();
    return {request};
}

Requests MonitorShots::follow(const Round& round, bool unmakes) {
    Requests requests;
    const std::pair next{round.current, round.hole().strokes.size()};
    for (; !kept_.empty() && kept_.back().place >= next; kept_.pop_back()) {
        last_is_kept_ = false;
        if (unmakes) {
            requests.push_back(forgetting(kept_.back()));
        }
    }
    last_ = unmakes ? std::nullopt : last_;
    return requests;
}

}  // namespace lipout
