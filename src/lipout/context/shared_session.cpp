#include <lipout/context/shared_session.hpp>

#include <lipout/net/judge.hpp>
#include <lipout/net/removal.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/mulligan.hpp>
#include <lipout/shell/labels.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <variant>

namespace lipout {
namespace {

/// Empty for a move that speaks for itself.
std::string news_of(const RoundMove& move, const Round& round) {
    const std::string& name = round.setup.players[move.player].name;
    switch (move.kind) {
        case RoundMove::Kind::drop:
            return name + " takes a drop";
        case RoundMove::Kind::choose:
            return name + " goes on from the ball of " + round.setup.players[move.option].name;
        case RoundMove::Kind::pick_up:
            return "The ball of " + name + " is picked up";
        case RoundMove::Kind::mulligan:
            return name + " takes a mulligan";
        default:
            return "";
    }
}

}  // namespace

SharedSession::SharedSession(const Context& context, LoadedCoursePtr loaded,
                             std::shared_ptr<Visit> visit)
    : visit_(std::move(visit)),
      loaded_(std::move(loaded)),
      view_(with_profiles(copy().round())),
      keeper_(context, *loaded_, {.date = guest().welcome()->terms.date}),
      golfers_(context, *loaded_, view_) {}

Requests SharedSession::start(Seat& people) {
    seat_ = &people;
    update_view(true, {});
    return keeper_.start(view_, *loaded_) + golfers_.start() + visit_->remember();
}

bool SharedSession::is_here(int player) const {
    return std::ranges::count(guest().own_players(), player) > 0 &&
           !copy().round().setup.players[player].computer;
}

std::optional<int> SharedSession::waiting_here() const {
    const std::vector<int>& waiting = copy().waiting();
    const auto first =
        std::ranges::find_if(waiting, [this](int player) { return is_here(player); });
    return first == waiting.end() ? std::nullopt : std::optional(*first);
}

Round SharedSession::with_profiles(Round round) const {
    for (const int own : guest().own_players()) {
        Player& player = round.setup.players[own];
        player.profile = profile_among(visit_->meeting().players, player.name);
    }
    return round;
}

Requests SharedSession::tick(double seconds) {
    if (seat_ == nullptr) {
        return {};
    }
    clock_ += seconds;
    for (Tracer& tracer : tracers_) {
        tracer.seconds += seconds;
    }
    std::erase_if(tracers_,
                  [](const Tracer& one) { return one.seconds_at_rest() > tracer_seconds; });
    append(asked_, visit_->update(seconds) + golfers_.update(loaded_));
    while (guest().next_move() != nullptr && may_follow(*guest().next_move())) {
        follow();
    }
    if (awaited_ && !guest().is_awaited(*awaited_)) {  // It was refused.
        awaited_.reset();
        update_view(true, {});
    }
    play_computers(seconds);
    finish();
    return std::exchange(asked_, {});
}

std::vector<Round> SharedSession::take_stopped() {
    std::vector<Round> rounds;
    for (Tracer& tracer : tracers_) {
        if (tracer.untold && tracer.seconds_at_rest() >= 0.0) {
            rounds.push_back(*std::exchange(tracer.untold, std::nullopt));
        }
    }
    return rounds;
}

/// Where turns are kept, each stroke is shown in its own time. A hole always is.
bool SharedSession::may_follow(const RoundMove& move) const {
    return awaited_ || !seat_->is_behind() ||
           (is_played_at_once(view_) && move.kind != RoundMove::Kind::next_hole);
}

void SharedSession::follow() {
    const RoundMove move = *guest().next_move();
    const bool is_news = move.kind == RoundMove::Kind::strike && awaited_ != move.player;
    const bool is_watched = is_news && !awaited_ && !waiting_here() && !seat_->is_behind() &&
                            may_play(copy().round(), move.player);
    if (is_watched && view_.turn != move.player) {
        seat_->hear(Ready{}, with_profiles(copy().turn_of(move.player)));
    }
    std::optional<PlayedMove> played = guest().play_next();
    if (!played) {
        return;
    }
    if (is_watched) {
        const Round after = with_profiles(copy().round());
        seat_->hear(played->events.front(), after);
        seat_->hear(Stopped{}, after);
    } else if (is_news) {
        std::erase_if(tracers_, [&move](const Tracer& one) { return one.player == move.player; });
        tracers_.push_back({move.player, std::move(std::get<Struck>(played->events.front()).shot),
                            copy().round()});
        asked_.emplace_back(log_event("tracer", "player", view_.setup.players[move.player].name));
    } else if (move.kind == RoundMove::Kind::next_hole) {
        tracers_.clear();
    } else if (std::string news = news_of(move, view_); !news.empty()) {
        asked_.emplace_back(Notice{std::move(news)});
    }
    const bool is_answer = awaited_ && !guest().is_awaited(*awaited_);
    if (!awaited_ || is_answer) {
        awaited_.reset();
        update_view(is_watched || is_answer, played->called);
    }
}

void SharedSession::update_view(bool is_new_turn, std::span<const int> called) {
    const std::vector<int>& waiting = copy().waiting();
    const bool stays = waiting.empty() || std::ranges::count(waiting, view_.turn) > 0;
    const int turn = waiting_here().value_or(stays && !is_new_turn ? view_.turn
                                             : waiting.empty()     ? copy().round().turn
                                                                   : waiting.front());
    is_new_turn = is_new_turn || turn != view_.turn || waiting.empty() ||
                  std::ranges::count(called, turn) > 0;
    view_ = with_profiles(copy().turn_of(turn));
    seat_->hear(is_new_turn ? standing_event(view_) : Ready{.is_same_turn = true}, view_);
}

Requests SharedSession::send(const Seat& /*from*/, const RoundCommand& command) {
    const bool is_mulligan = std::holds_alternative<Mulligan>(command);
    const int player = is_mulligan ? mulligan_player().value_or(view_.turn) : view_.turn;
    if (awaited_ || guest().state() != GuestState::connected) {
        throw Error(awaited_ ? "the host had yet to answer" : "the host could not be reached");
    }
    if (!is_here(player)) {
        throw Error(view_.player().name + " was to play");
    }
    const Bag& bag = *golfers_.of(player).bag;
    Step step = copy().trial(player, command, bag);
    if (std::holds_alternative<Aim>(command) || std::holds_alternative<ChooseClub>(command)) {
        view_ = with_profiles(std::move(step.round));
        return {};
    }
    const RoundMove move = copy().move_for(player, command, bag);
    guest().send(move);
    awaited_ = guest().is_awaited(player) ? std::optional(player) : std::nullopt;
    if (move.kind == RoundMove::Kind::strike) {
        view_ = with_profiles(std::move(step.round));
        seat_->hear(step.events.front(), view_);
        seat_->hear(Stopped{}, view_);
    }
    return {};
}

std::optional<int> SharedSession::mulligan_player() const {
    const Round& round = copy().round();
    const auto last = std::find_if(round.hole().strokes.rbegin(), round.hole().strokes.rend(),
                                   [this](const Stroke& stroke) { return is_here(stroke.player); });
    const bool may = last != round.hole().strokes.rend() && !is_hole_over(round) &&
                     own_stroke_to_take_back(round, last->player) != nullptr &&
                     (last->is_misread || mulligans_left(round, last->player) > 0 ||
                      !format_of(round).is_scored);
    return may ? std::optional(last->player) : std::nullopt;
}

void SharedSession::play_computers(double seconds) {
    // They linger while their strokes are watched, but a menu that is left open cannot stop them.
    computers_pause_ -= seat_->is_behind() && !waiting_here() ? seconds / 4.0 : seconds;
    std::vector<int> computers = guest().own_players();
    std::erase_if(computers, [this](int own) { return is_here(own) || guest().is_awaited(own); });
    const auto next = std::ranges::find_first_of(copy().waiting(), computers);
    if (next == copy().waiting().end() || computers_pause_ > 0.0 || thinking_.is_waiting() ||
        !golfers_.is_ready()) {
        return;
    }
    constexpr double seconds_a_stroke = 6.0;  // For each, where all play at once.
    computers_pause_ =
        is_played_at_once(view_) ? seconds_a_stroke / static_cast<double>(computers.size()) : 1.3;
    const auto think = [shared = copy(), player = *next, bag = golfers_.of(*next).bag] {
        return computer_move_in(shared, player, *bag);
    };
    asked_.push_back(
        compute(thinking_, think, quietly([this, seen = copy().moves()](const RoundMove& move) {
                    if (!copy().has_changed_for(move.player, seen)) {
                        guest().send(move);
                    }
                })));
}

/// Only a finished round is saved, for any other would be offered as one to go on with alone.
void SharedSession::finish() {
    const bool is_over = is_round_over(copy().round());
    const bool is_sent_away = guest().state() == GuestState::ended && !guest().has_whole_round();
    if ((!is_over && !is_sent_away) || std::exchange(has_finished_, true)) {
        return;
    }
    if (is_over) {
        append(asked_, keeper_.save(with_profiles(copy().round()), *loaded_) + visit_->forget());
        guest().acknowledge();
        return;
    }
    asked_.push_back(open_page({"You have left the round",
                                trouble_text(),
                                {request_item("Title screen", LeaveScreen{})}}));
}

std::string SharedSession::waiting_text() const {
    constexpr std::size_t most_named = 3;
    std::vector<std::string> names;
    bool is_anyone_away = false;
    for (const int player : copy().waiting()) {
        const bool is_away = state_of(lobby(), player) != SeatState::ready;
        names.insert(is_away ? names.begin() : names.end(),
                     view_.setup.players[player].name + (is_away ? " (away)" : ""));
        is_anyone_away = is_anyone_away || is_away;
    }
    if (names.size() <= 1 && !is_anyone_away) {
        return view_.player().name + " is playing";
    }
    const std::size_t more = names.size() - std::min(names.size(), most_named);
    names.resize(names.size() - more);
    return fmt::format("Waiting for {}{}{}", fmt::join(names, ", "),
                       more > 0 ? fmt::format(" and {} more", more) : "",
                       is_anyone_away && visit_->meeting().is_host ? " · see Pause, Players" : "");
}

std::string SharedSession::trouble_text() const {
    if (guest().state() == GuestState::connected || guest().has_whole_round()) {
        return "";
    }
    return guest().state() == GuestState::ended
               ? capitalised(guest().problem()) + '.'
               : "The host cannot be reached, so nobody can hit yet";
}

Request SharedSession::open_players() {
    return open_menu([this] {
        MenuPage page{"Players", visit_->link_text()};
        if (const int count = guest().lobby().spectators; count > 0) {
            page.text += fmt::format("\n{} watching.", count);
        }
        visit_->add_seats(page.items);
        page.items.push_back(visit_->copy_item());
        page.items.push_back(closing_item("Back"));
        return page;
    });
}

std::string SharedSession::leaving_text() const {
    if (has_finished_ || guest().own_players().empty()) {
        return "";
    }
    return std::string(visit_->meeting().is_host
                           ? "You host it, so the others must wait for you."
                           : "Your seat is kept, but the others may wait for you.") +
           " Play together, on the title screen, leads back to it.";
}

}  // namespace lipout
