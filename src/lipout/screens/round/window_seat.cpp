#include <lipout/screens/round/window_seat.hpp>

#include <lipout/context/shared_session.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/mulligan.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/protocol/event_lines.hpp>
#include <lipout/screens/round/round_words.hpp>

#include <algorithm>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace lipout {
namespace {

constexpr double brisk_pace = 2.5;  // Of the computer's ball.
constexpr double hole_over_seconds = 3.5;
constexpr double seconds_before_card = 2.2;
constexpr double card_seconds = 4.5;
constexpr double seconds_to_choose = 8.0;  // At a launch monitor, where no key is at hand.

bool is_turn(const RoundEvent& event) {
    return std::holds_alternative<Ready>(event) || std::holds_alternative<BallsToChoose>(event);
}

double fly_by_seconds(const HolePlay& hole) {
    return std::min(2.5 + hole.length / 150.0, 5.5);
}

}  // namespace

WindowSeat::WindowSeat(const Context& context, GameSession& session)
    : presenter(context, session.loaded(), session.round().setup.rules.difficulty),
      caddie(context, presenter.setup),
      shots(context, session.loaded()->title()),
      moments(context),
      context_(context),
      session_(session),
      colors_(ball_colors_of(context, session.round().setup.players)) {}

Requests WindowSeat::start(bool with_fly_by) {
    const Requests requests = session_.start(*this);
    unseen_.clear();
    shown_ = session_.round();
    step_up(true);
    presenter.follow(presenter.subject(), {});
    if (with_fly_by) {
        presenter.camera.cut();
    }
    return requests + (with_fly_by ? Requests{} : begin_turn());
}

void WindowSeat::hear(const RoundEvent& event, const Round& round) {
    const auto* ready = std::get_if<Ready>(&event);
    if (ready == nullptr || !ready->is_same_turn) {
        // Others may play faster than this window shows, and only the latest turn is of use.
        if (shared() != nullptr && !unseen_.empty() && is_turn(unseen_.back().event)) {
            unseen_.pop_back();
        }
        unseen_.push_back({event, round});
    } else if (shared() != nullptr) {  // Another ball has moved.
        (unseen_.empty() ? shown_ : unseen_.back().round) = round;
    }
}

bool WindowSeat::is_behind() const {
    return !unseen_.empty() ||
           (stage_ != Stage::setup && stage_ != Stage::choosing && stage_ != Stage::computer &&
            stage_ != Stage::sent && stage_ != Stage::walking);
}

void WindowSeat::enter(Stage stage) {
    caddie.dismiss();
    was_advised_ = false;
    stage_ = stage;
    stage_seconds_ = 0.0;
}

Requests WindowSeat::update(const Input& input, bool pointer_is_free) {
    stage_seconds_ += tick_seconds;
    const bool is_brisk = stage_ == Stage::flight && is_watching() && stage_seconds_ > 1.3;
    Requests requests =
        stage_ == Stage::reel
            ? Requests{}
            : presenter.advance(is_brisk ? brisk_pace
                                         : presenter.pace_asked(input, pointer_is_free));
    append(requests, update_stage(input, pointer_is_free));
    if (stage_ == Stage::fly_by) {
        presenter.camera.fly_by(presenter.course(), presenter.subject(),
                                stage_seconds_ / fly_by_seconds(shown_.hole()));
    } else {
        CameraSubject subject = presenter.subject();
        subject.wants_golfer = moments.size() > 1 && !shows_card() && stage_ != Stage::card &&
                               presenter.seconds_in_phase() > 0.5;
        presenter.follow(subject, input);
    }
    return requests;
}

Requests WindowSeat::update_stage(const Input& input, bool pointer_is_free) {
    const bool urged =
        input.pressed(Action::swing) || (input.pointer.left.pressed && pointer_is_free);
    const bool skips = urged || (input.press && !input.press->repeat);
    switch (stage_) {
        case Stage::fly_by:
            if (presenter.stance.bag != golfer().bag) {
                step_up(false);
            }
            if (skips) {
                return hurry();
            }
            return stage_seconds_ >= fly_by_seconds(shown_.hole()) ? begin_turn() : Requests{};
        case Stage::setup:
            return unseen_.empty() ? update_setup(input, pointer_is_free) : show_next();
        case Stage::computer:
            presenter.clock = session_.clock();
            if (const std::optional<Move> move = session_.computer_move();
                move && !move->drop && !move->chosen_ball) {
                presenter.stance.bag = golfer().bag;
                presenter.setup.adopt(move->swing);
                presenter.preview(air_of_ball(session_.round()));
            }
            return show_next();
        case Stage::choosing:
            if (context_.has_monitor() && stage_seconds_ > seconds_to_choose) {
                return choose_ball(Action::swing);
            }
            return show_next();
        case Stage::flight:
            if (presenter.has_landed()) {
                shots.land(false);
            }
            return skips && is_watching()    ? hurry()
                   : presenter.has_stopped() ? show_next()
                                             : Requests{};
        case Stage::result:
            if (urged || (skips && is_watching())) {
                return hurry();
            }
            if (stage_seconds_ < moments.result_seconds()) {
                return {};
            }
            if (moments.replay_if_great(shown_, presenter.loaded)) {
                enter(Stage::reel);
                return {};
            }
            return show_next();
        case Stage::reel:
            return update_reel(input, skips);
        case Stage::hole_over: {
            const double seconds =
                has_card_between_holes() ? seconds_before_card + card_seconds : hole_over_seconds;
            return urged || stage_seconds_ > seconds ? end_hole() : Requests{};
        }
        default:
            return show_next();
    }
}

Requests WindowSeat::update_reel(const Input& input, bool skips) {
    const Requests sounds = moments.reel->update(input.viewport);
    return skips || moments.reel->is_over() ? hurry() : sounds;
}

bool WindowSeat::has_card_between_holes() const {
    return format_of(shown_).is_scored && !is_round_over(shown_);
}

bool WindowSeat::shows_card() const {
    return stage_ == Stage::hole_over && has_card_between_holes() &&
           stage_seconds_ > seconds_before_card;
}

Requests WindowSeat::update_setup(const Input& input, bool pointer_is_free) {
    presenter.stance.left_handed = context_.is_left_handed(shown_.player().profile);
    if (is_aiming() && presenter.stance.bag != golfer().bag) {
        return begin_turn();
    }
    if (const std::optional<Swing> swing = presenter.take_swing(input, pointer_is_free)) {
        return hit(Strike{swing->club, presenter.bag().launch(*swing, presenter.setup.lie()),
                          stroke_time()});
    }
    presenter.preview(air_of_ball(session_.round()));
    if (caddie.is_asked() && !std::exchange(was_advised_, true)) {
        presenter.stance.is_unaided = false;
        return session_.send(*this, AskCaddie{});
    }
    return club_told_ == presenter.setup.swing().club ? Requests{} : Requests{tell_monitor(false)};
}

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

void WindowSeat::offer_ball(int player) {
    offered_ = player;
    stage_seconds_ = 0.0;
    Round offered = shown_;
    offered.turn = player;
    presenter.step_up(shown_.hole().index, offered.ball().lie,
                      suggest_shot(offered, presenter.course(), presenter.bag()));
    presenter.camera.cut();
}

Requests WindowSeat::hit(const RoundCommand& command) {
    const Requests saving = session_.send(*this, command);
    presenter.setup.abandon_swing();
    return saving + (unseen_.empty() ? await_host() : show_next());
}

Requests WindowSeat::await_host() {
    unseen_.clear();
    moments.clear();
    presenter.show_setup();
    enter(Stage::sent);
    return {};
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

Requests WindowSeat::hurry() {
    switch (stage_) {
        case Stage::fly_by:
            presenter.camera.cut();
            return begin_turn();
        case Stage::flight:
            presenter.skip_flight();
            return show_next();
        case Stage::result:
            return show_next();
        case Stage::reel:  // Of the last stroke, or of the round.
            moments.reel.reset();
            if (unseen_.empty() && !is_hole_over(shown_)) {
                return await_host();
            }
            return unseen_.empty() ? end_hole() : show_next();
        case Stage::hole_over:
            return end_hole();
        default:
            return {};
    }
}

Requests WindowSeat::change_course(LoadedCoursePtr loaded) {
    presenter.loaded = loaded;
    const Requests saving = session_.change_course(std::move(loaded));
    map_ = hud_map(presenter.loaded->scene, shown_.hole().index);
    return saving + cut_to_latest();
}

Requests WindowSeat::cut_to_latest() {
    unseen_.erase(unseen_.begin(), unseen_.end() - 1);
    presenter.show_setup();
    presenter.camera.cut();
    const Requests requests = show_next();
    return requests + (stage_ == Stage::fly_by ? hurry() : Requests{});
}

Requests WindowSeat::show_next() {
    if (unseen_.empty()) {
        return {};
    }
    Heard heard = std::move(unseen_.front());
    unseen_.pop_front();
    if (auto* struck = std::get_if<Struck>(&heard.event)) {
        has_hit_ = true;
        enter(Stage::flight);
        const Stroke& stroke = heard.round.hole().strokes.back();
        return Requests{logged(heard.event, heard.round)} +
               presenter.hit(
                   stroke, std::move(struck->shot),
                   session_.is_here(stroke.player) ? Windup::from_the_meter : Windup::whole);
    }
    const bool is_new_hole = heard.round.current != shown_.current;
    shown_ = std::move(heard.round);
    if (is_turn(heard.event)) {
        step_up(is_new_hole);
        enter(Stage::fly_by);
        return is_new_hole ? Requests{} : begin_turn();
    }
    Requests requests{logged(heard.event, shown_)};
    if (std::holds_alternative<CardChanged>(heard.event)) {
        enter(Stage::hole_over);
        // One player's score has had its banner already.
        const bool was_told = moments.takes_time() && shown_.setup.players.size() == 1;
        stage_seconds_ = was_told ? seconds_before_card : 0.0;
        return requests;
    }
    presenter.land();
    shots.land(true);
    enter(Stage::result);
    append(requests, notices_of_last_stroke(shown_, context_) + moments.greet(shown_, presenter));
    return requests + (is_hole_over(shown_) && !moments.takes_time() ? show_next() : Requests{});
}

void WindowSeat::step_up(bool is_new_hole) {
    moments.clear();
    if (is_new_hole) {
        map_ = hud_map(presenter.loaded->scene, shown_.hole().index);
    }
    if (is_new_hole || distance(presenter.ball_position(), shown_.ball().lie.position) > 1.0) {
        presenter.camera.cut();
    }
    presenter.stance = {golfer().bag, context_.is_left_handed(shown_.player().profile),
                        putts_unaided(shown_, presenter.course())};
    suggested_ = suggest_shot(shown_, presenter.course(), presenter.bag());
    presenter.show_setup();
    presenter.step_up(shown_.hole().index, shown_.ball().lie, suggested_);
    presenter.preview(air_of_ball(session_.round()));
}

Requests WindowSeat::begin_turn() {
    session_.set_clock(presenter.clock);
    if (presenter.stance.bag != golfer().bag) {
        step_up(false);
    }
    if (!is_hole_over(shown_) && must_choose_ball(shown_) && session_.is_here(shown_.turn)) {
        enter(Stage::choosing);
        offer_ball(best_ball_to_choose(shown_, presenter.course()));
        return {logged(BallsToChoose{}, shown_)};
    }
    enter(is_hole_over(shown_)            ? Stage::hole_over
          : session_.is_here(shown_.turn) ? Stage::setup
                                          : Stage::computer);
    if (stage_ != Stage::setup) {
        return {};
    }
    Requests requests{logged(Ready{}, shown_), tell_monitor(true)};
    if (std::string offer =
            relief_offer(shown_, presenter.course(), way_to(Action::drop, "Drop", context_));
        !offer.empty()) {
        requests.emplace_back(Notice{std::move(offer)});
    }
    return requests;
}

Requests WindowSeat::end_hole() {
    if (!is_round_over(shown_)) {
        enter(Stage::walking);
        const Requests saving = session_.tick(0.0);
        return saving + show_next();
    }
    if (!format_of(shown_).is_scored && shown_.holes.size() == 1 && shared() == nullptr &&
        shown_.setup.players.size() == 1) {
        return interrupt(RestartHole{});  // Someone who practises one hole wants another go.
    }
    if (moments.show_highlights(shown_, presenter.loaded)) {
        enter(Stage::reel);
        return {};
    }
    enter(Stage::card);
    return {TellMonitor{.round_ended = true}};
}

TellMonitor WindowSeat::tell_monitor(bool ready) {
    club_told_ = presenter.setup.swing().club;
    const Vec3 to_cup = shown_.hole().cup - presenter.setup.lie().position;
    return {std::string(code_of(club_told_)), length(plan(to_cup)), ready, false,
            presenter.stance.left_handed};
}

LogLine WindowSeat::logged(const RoundEvent& event, const Round& round) const {
    return {event_line(event, round, presenter.course(), suggested_, presenter.loaded->origin)};
}

}  // namespace lipout
