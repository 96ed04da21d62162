#include <lipout/screens/round/round_screen.hpp>

#include <lipout/context/shared_session.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/mulligan.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/play/score.hpp>
#include <lipout/protocol/command_lines.hpp>
#include <lipout/screens/round/changed_course.hpp>
#include <lipout/screens/round/contest_board.hpp>
#include <lipout/screens/round/help.hpp>
#include <lipout/screens/round/other_players.hpp>
#include <lipout/screens/round/pause_menu.hpp>
#include <lipout/screens/round/round_buttons.hpp>
#include <lipout/screens/round/round_remote.hpp>
#include <lipout/screens/round/round_words.hpp>
#include <lipout/screens/round/score_questions.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace lipout {
namespace {

/// Up by 5 mph, and from 25 mph to calm. A calm becomes a wind in the face.
Vec3 stronger_wind(Vec3 wind, double heading) {
    constexpr double step = 5.0 * unit::mph;
    const double steps = std::floor(length(wind) / step + 0.01) + 1.0;
    const Vec3 way = wind == Vec3{} ? -heading_vector(heading) : normalize(wind);
    return steps > 5.0 ? Vec3{} : way * (steps * step);
}

/// A season that has only been entered is no record.
bool is_newcomer(const Profile& profile) {
    return profile.rounds.empty() && profile.career.days.empty() &&
           profile.career.challenges.empty();
}

}  // namespace

Requests RoundScreen::start() {
    return (arrival_ == Arrival::playtest ? Requests{} : announce(arrival_ == Arrival::opened)) +
           seat_.start(arrival_ == Arrival::fly_by);
}

Requests RoundScreen::announce(bool with_warnings) {
    if (seat_.shared() != nullptr) {  // Its course cannot change under the others.
        return {NowPlaying{loaded()}};
    }
    const auto rebake = [this](const LoadedCoursePtr& fresh) {
        rebaking_.cancel();
        return Requests{compute(
            rebaking_,
            [fresh, old = loaded(), played = round()] { return as_played(*fresh, *old, played); },
            quietly([this](LoadedCoursePtr ready) { changed_ = std::move(ready); }))};
    };
    Requests requests{NowPlaying{loaded(), {watching_, rebake}}};
    const std::vector<std::string>& warnings = loaded()->warnings;
    if (with_warnings && !warnings.empty()) {
        requests.emplace_back(Notice{warnings.front()});
    }
    if (with_warnings && warnings.size() > 1 && !context_.in_browser) {
        requests.emplace_back(Notice{fmt::format("`lipout inspect` lists all {} warnings on {}",
                                                 warnings.size(), loaded()->name)});
    }
    return requests;
}

Requests RoundScreen::follow_changed_course() {
    const LoadedCoursePtr changed = std::exchange(changed_, nullptr);
    const Requests told{Notice{changed->name + " changed on disk, and is read again"}};
    if (!has_holes_of(*changed->baked, round()) || is_round_over(round())) {
        return told + Requests{new_round(context_, *changed, usual_setup(context_, *changed),
                                         Arrival::opened)};
    }
    const Requests going_on = seat_.change_course(changed);
    return told + announce(true) + going_on;
}

Requests RoundScreen::follow_others() {
    SharedSession* shared = session_->shared();
    if (shared == nullptr) {
        return {};
    }
    if (!shared->trouble_text().empty()) {  // The stroke would not count.
        seat_.presenter.setup.abandon_swing();
    }
    constexpr std::size_t largest_field_told = 8;  // In a larger one, only the scores are.
    Requests news;
    for (const Round& after : shared->take_stopped()) {
        const HolePlay& hole = after.hole();
        if (hole.balls.size() <= largest_field_told ||
            hole.balls[hole.strokes.back().player].has_holed_out()) {
            news.emplace_back(Notice{news_of_stroke(after, context_.settings.units)});
        }
    }
    return news;
}

Requests RoundScreen::update(const Input& input) {
    seat_.presenter.paused = input.paused;
    pointer_ = input.pointer.position;
    Requests requests = changed_ ? follow_changed_course() : follow_others();
    if (input.paused) {
        seat_.presenter.setup.abandon_swing();
        return requests;
    }
    if (seat_.stage() == WindowSeat::Stage::choosing) {
        const std::optional<Action> action =
            buttons(layout_for(input.viewport)).action_asked(input);
        if (action == Action::aim_left || action == Action::aim_right || action == Action::swing) {
            return requests + seat_.choose_ball(*action);
        }
    }

    bool pointer_is_free = true;
    if (input.pointer.left.pressed) {
        append(requests, or_notice([&] { return click(input, pointer_is_free); }));
    } else if (const std::optional<Action> action = input.action()) {
        append(requests, or_notice([&] { return act(*action); }));
    }
    append(requests, or_notice([&] { return seat_.update(input, pointer_is_free); }));
    append(requests, or_notice([&] { return contest_.update(); }));
    if (seat_.stage() != WindowSeat::Stage::card) {
        return requests;
    }
    const std::optional<Requests> ending = contest_.finish();
    return requests + (ending ? *ending : Requests{open_card()});
}

Requests RoundScreen::take_shot(const Launch& launch, bool paused) {
    if (paused) {
        return Screen::take_shot(launch, paused);
    }
    const Requests making_ready = contest_.before_shot();
    return making_ready + seat_.take_shot(launch);
}

HudLayout RoundScreen::layout_for(Vec2 viewport) const {
    return round_layout(seat_, viewport, context_, contest_.board().lines.size());
}

bool RoundScreen::is_first_stroke() const {
    const std::vector<Stroke>& strokes = round().hole().strokes;
    const auto is_own = [this](const Stroke& stroke) { return session_->is_here(stroke.player); };
    return round().current == 0 &&
           (seat_.shared() != nullptr ? std::ranges::none_of(strokes, is_own)
                                      : !seat_.has_hit() && strokes.empty());
}

Frame RoundScreen::draw(Vec2 viewport, double seconds_since_tick) const {
    const HudLayout layout = layout_for(viewport);
    const Board board = contest_.board();
    Frame frame =
        draw_round(seat_, round().hole().air,
                   {.hole = {board.title},
                    .teaches_controls =
                        is_first_stroke() && seat_.stage() == WindowSeat::Stage::setup &&
                        arrival_ != Arrival::playtest && is_newcomer(context_.profiles.active()),
                    .buttons = buttons(layout),
                    .pointer = pointer_},
                   layout, context_, seconds_since_tick);
    if (board.is_over && seat_.presenter.paused) {
        frame.overlay = {};
    } else if (!board.lines.empty() && !seat_.moments.reel && !seat_.shows_card() &&
               seat_.stage() != WindowSeat::Stage::card) {
        draw_board(frame.overlay, layout, board);
    }
    if (seat_.shows_card() && !seat_.presenter.paused) {
        draw_scorecard(frame.overlay, viewport, card(),
                       layout.room      ? ""
                       : context_.touch ? "A tap goes on to the next tee"
                                        : context_.key_name(Action::swing) +
                                              " or a click goes on to the next tee");
    }
    return frame;
}

ShowOnRemote RoundScreen::remote_view() const {
    const Units units = context_.settings.units;
    if (PageKey key{round(), seat_.stage(), seat_.is_aiming(), units};
        !remote_page_ || remote_page_->first != key) {
        remote_page_ = {
            std::move(key),
            round_page(seat_, round(),
                       format_of(round()).is_scored ? card().pages : std::vector<CardTable>(),
                       units)};
    }
    return remote_json(hud_for_remote(seat_, round().hole().air, context_), seat_.presenter,
                       remote_page_->second, units);
}

Requests RoundScreen::take_command(const std::string& line) {
    constexpr std::string_view where = "the remote";
    const std::string verb = verb_of(line, where);
    if (verb == "next") {
        return seat_.hurry();
    }
    if (verb == "caddie") {
        return act(Action::caddie);
    }
    if (verb == "again" && contest_.is_on()) {
        return contest_.obey(RestartHole{}, round());
    }
    if (verb == "again" && seat_.shared() != nullptr) {
        return {};
    }
    if (verb == "again") {
        return seat_.stage() == WindowSeat::Stage::card ? play_again()
               : round().stations.empty()               ? Requests{}
                                                        : seat_.interrupt(RestartHole{});
    }
    const RoundCommand command =
        parse_command(line, where, loaded()->origin, round().setup.players);
    if (contest_.is_on()) {
        return contest_.obey(command, round());
    }
    return std::holds_alternative<Mulligan>(command) ? retry() : seat_.obey(command);
}

std::optional<Request> RoundScreen::question_before(const Request& next) {
    if (is_round_over(round()) || round() == left_at_) {
        return std::nullopt;
    }
    const auto go = [this, next] {
        left_at_ = round();
        return Requests{next};
    };
    if (const SharedSession* shared = seat_.shared()) {
        return question_on_leaving_others(shared->leaving_text(), go);
    }
    const bool is_saved = session_->keeper().keeps(round(), *loaded());
    if (is_saved && contest_.is_on()) {
        return std::nullopt;
    }
    return question_on_leaving(round(), *loaded(), is_saved, go);
}

Requests RoundScreen::leave(const Request& next) {
    return {seat_.shared() == nullptr && session_->keeper().keeps(round(), *loaded())
                ? next
                : question_before(next).value_or(next)};
}

bool RoundScreen::allows(Action action) const {
    if (const std::optional<bool> ruling = contest_.allows(action, round())) {
        return *ruling;
    }
    if (const SharedSession* shared = seat_.shared(); shared != nullptr && changes_round(action)) {
        return action == Action::retry && shared->mulligan_player();
    }
    switch (action) {
        case Action::caddie:
            return seat_.is_aiming();
        case Action::drop:
            return seat_.stage() == WindowSeat::Stage::setup && round().ball().strokes > 0 &&
                   !next_in_scramble(round());
        case Action::retry:
            return stroke_to_take_back(round()) != nullptr;
        case Action::replay:
            return seat_.stage() != WindowSeat::Stage::flight &&
                   (round().current > 0 || !seat_.shown().hole().strokes.empty());
        case Action::resume:
            return seat_.is_aiming() && !seat_.has_hit() && arrival_ == Arrival::opened &&
                   session_->keeper().unfinished() != nullptr;
        case Action::rescale:
            return loaded()->suggested_scale && arrival_ != Arrival::playtest;
        case Action::wind_speed:
        case Action::wind_direction:
            return loaded()->baked->course.kind != CourseKind::minigolf;
        case Action::set_up:
        case Action::move_hole:
        case Action::next_terrain:
        case Action::open_file:
            return arrival_ != Arrival::playtest;
        default:
            return true;
    }
}

Widgets RoundScreen::buttons(const HudLayout& layout) const {
    return round_buttons(layout, context_, seat_, *session_,
                         [this](Action action) { return allows(action); });
}

Requests RoundScreen::click(const Input& input, bool& pointer_is_free) {
    const HudLayout layout = layout_for(input.viewport);
    const std::optional<Action> action = buttons(layout).action_asked(input);
    ShotSetup& setup = seat_.presenter.setup;
    pointer_is_free = !action && !layout.map.contains(pointer_);
    if (action && seat_.is_aiming()) {
        setup.choose(seat_.presenter.bag(), *action);
    } else if (!pointer_is_free && seat_.is_aiming()) {
        const Vec2 spot =
            seat_.map().plan_from_picture((pointer_ - layout.map.low) / layout.map.size());
        setup.aim_at(seat_.presenter.bag(), loaded()->baked->world.ball_position_at(spot).value_or(
                                                at_height(spot, setup.lie().position.y)));
    }
    return action ? act(*action) : Requests{};
}

Requests RoundScreen::act(Action action) {
    if (!allows(action)) {
        return {};
    }
    if (contest_.is_on() && (action == Action::retry || action == Action::back_to_tee)) {
        return contest_.obey(Mulligan{}, round());
    }
    const auto go_ahead = [this, action] { return carry_out(action); };
    // A button box cannot answer a question.
    if (action == Action::retry && (context_.has_monitor() || seat_.shared() != nullptr)) {
        return go_ahead();
    }
    const std::optional<Request> question =
        question_on_action(action, round(), *loaded(), go_ahead);
    return question ? Requests{*question} : go_ahead();
}

Requests RoundScreen::carry_out(Action action) {
    Navigator& navigator = *context_.navigator;
    const Vec3 wind = round().hole().air.wind;
    switch (action) {
        case Action::back_to_tee:
            return seat_.interrupt(RestartHole{});
        case Action::retry:
            return retry();
        case Action::drop: {
            // The course may have been read again while the page was open, or others have played.
            const auto take = [this, offered = round()](int option) {
                const bool is_same = seat_.shared() != nullptr ? round().ball() == offered.ball()
                                                               : round() == offered;
                return is_same ? seat_.interrupt(TakeDrop{option}) : Requests{};
            };
            return {open_page(drop_page(round(), *loaded()->baked, context_.settings.units, take))};
        }
        case Action::caddie:
            if (!seat_.caddie.is_asked()) {
                return seat_.caddie.ask(round(), loaded(), seat_.golfer());
            }
            seat_.caddie.dismiss();
            return {};
        case Action::camera:
            return {Notice{"Camera: " + seat_.presenter.camera.next_view()}};
        case Action::wind_speed:
            return change_wind(stronger_wind(wind, seat_.presenter.setup.swing().heading));
        case Action::wind_direction:
            return change_wind(rotation_about(up, -pi / 4.0) * wind);
        case Action::replay:
            return {navigator.watch(loaded(), seat_.shown(), ReplayStart::last_stroke)};
        case Action::scorecard:
            return {open_card()};
        case Action::help:
            return {open_help(context_)};
        case Action::pause:
            return {open_pause_menu({context_, *session_, seat_, contest_,
                                     arrival_ == Arrival::playtest,
                                     [this](Action asked) { return allows(asked); },
                                     [this](Action asked) { return act(asked); },
                                     [this](const Request& next) { return leave(next); }})};
        case Action::next_terrain: {
            const Request next = navigator.open_next();
            return {question_before(next).value_or(next)};
        }
        case Action::open_file:
            return {navigator.browse()};
        case Action::set_up:
            return {navigator.set_up(loaded())};
        case Action::resume:
            return {resumed_round(context_, *loaded(), *session_->keeper().unfinished())};
        case Action::rescale: {
            auto reading = std::make_shared<TerrainReading>(loaded()->reading);
            reading->terrain.scale = loaded()->suggested_scale;
            return {navigator.open(loaded()->source, std::move(reading))};
        }
        case Action::move_hole:
            return {navigator.move_hole(loaded(), round().hole().index)};
        case Action::editor:
            return {arrival_ == Arrival::playtest
                        ? LeaveScreen{}
                        : navigator.edit(*loaded(), round().hole().index)};
        default:
            return {};
    }
}

Requests RoundScreen::change_wind(Vec3 wind) {
    const Requests saving = session_->send(seat_, SetWind{wind});
    return saving + (seat_.caddie.is_asked() ? seat_.caddie.ask(round(), loaded(), seat_.golfer())
                                             : Requests{});
}

Requests RoundScreen::retry() {
    ShotSetup& setup = seat_.presenter.setup;
    const Swing aimed = setup.swing();
    const Vec3 from = setup.lie().position;
    Requests requests = seat_.obey(Mulligan{});
    if (setup.lie().position == from) {
        setup.adopt(aimed);
    }
    return requests;
}

Scorecard RoundScreen::card() const {
    Scorecard shown = scorecard_at(seat_, session_->keeper(), context_);
    if (const std::string summary = contest_.board().summary; !summary.empty()) {
        shown.title = summary;
    }
    if (contest_.is_on() && round().holes.size() == 1) {  // It is only a part of its event.
        std::erase_if(shown.notes,
                      [](const std::string& note) { return note.starts_with("Your bests"); });
    }
    return shown;
}

Requests RoundScreen::play_again() {
    RoundSetup setup = round().setup;
    ++setup.seed;
    for (Player& player : setup.players) {
        const Profile* profile = context_.profiles.find(player.profile);
        player.handicap =
            profile != nullptr && index_of(*profile) ? index_of(*profile) : player.handicap;
    }
    return Requests{new_round(context_, *loaded(), setup, Arrival::fly_by,
                              session_->keeper().rating(*loaded()->baked))};
}

Request RoundScreen::open_card() {
    const auto again = [this] { return play_again(); };
    const auto watch = [this] { return Requests{watched_round(context_, *loaded(), round())}; };
    return open_scorecard([this, again, watch] {
        Scorecard shown = card();
        if (seat_.stage() == WindowSeat::Stage::card) {
            shown.choices = {
                contest_.is_on() ? session_->contest()->way_back() : Widget{"Play again", again},
                {"Watch it", watch},
                request_item("Title screen", LeaveScreen{})};
            if (seat_.shared() != nullptr) {
                shown.choices.erase(shown.choices.begin());
            }
            if (const std::string& path = session_->keeper().path();
                context_.in_browser && !path.empty()) {
                shown.choices.insert(shown.choices.end() - 1,
                                     request_item("Download", DownloadFile{path}));
            }
            if (context_.has_monitor() && allows(Action::retry)) {
                shown.choices.insert(shown.choices.end() - 1,
                                     closing_item("Mulligan", [this] { return retry(); }));
            }
        }
        return shown;
    });
}

}  // namespace lipout
