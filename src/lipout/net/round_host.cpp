#include <lipout/net/round_host.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/net/board.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/protocol/command_lines.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <variant>

namespace lipout {
namespace {

constexpr double most_allowance = 100.0;  // Messages.
constexpr double allowance_a_second = 10.0;
constexpr double seconds_for_hello = 15.0;
constexpr double seconds_between_news = 0.25;  // Of the lobby, and of the board.
constexpr std::size_t shortest_key = 16;

void check_versions(const Hello& hello) {
    if (hello.protocol != protocol_version ||
        hello.version.value_or(std::string(program_version())) != program_version()) {
        throw Error(
            fmt::format("the host has Lipout {} (protocol {}), but you have {} (protocol {}); both "
                        "need the same",
                        program_version(), protocol_version,
                        excerpt(hello.version.value_or("another program")), hello.protocol));
    }
}

}  // namespace

RoundHost::RoundHost(HostedCourse course, Journal journal)
    : course_(std::move(course)),
      settings_(std::move(journal.settings)),
      seating_(settings_, *course_.shared.baked, std::move(journal.seats)) {
    if (journal.opening) {
        judge_.emplace(course_.shared, settings_.terms, *journal.opening, journal.moves);
    }
}

void RoundHost::connect(int guest) {
    visitors_[guest] = {.since = now_, .allowance = most_allowance};
}

void RoundHost::disconnect(int guest) {
    const auto gone = visitors_.extract(guest);
    if (gone && gone.mapped().hello) {
        seating_.leave(gone.mapped().hello->key);
    }
}

void RoundHost::dismiss(int guest, Goodbye goodbye) {
    mail_.letters.push_back({guest, host_text(std::move(goodbye)), true});
    disconnect(guest);
}

void RoundHost::close(const std::string& reason) {
    while (!visitors_.empty()) {
        dismiss(visitors_.begin()->first, {reason});
    }
}

void RoundHost::receive(int guest, std::string_view text) {
    if (!visitors_.contains(guest)) {
        return;
    }
    const bool is_known = visitors_.at(guest).hello.has_value();
    bool was_of_use = false;
    std::optional<int> mover;
    try {
        GuestMessage message = parse_guest_message(text, "the message");
        if (is_known == std::holds_alternative<Hello>(message)) {
            throw Error("hello must be the first message, and only that");
        }
        if (const auto* make = std::get_if<MakeMove>(&message)) {
            mover = make->move.player;
        }
        was_of_use =
            std::visit([&](auto& kind) { return handle(guest, std::move(kind)); }, message);
    } catch (const Error& problem) {
        if (!is_known) {
            dismiss(guest, {problem.what()});
            return;
        }
        tell(guest, host_text(Refusal{problem.what(), mover}));
    }
    if (const auto visitor = visitors_.find(guest);
        visitor != visitors_.end() && !was_of_use && --visitor->second.allowance < 0.0) {
        dismiss(guest, {"too many messages came that were of no use", true});
    }
}

bool RoundHost::handle(int guest, Hello hello) {
    check_versions(hello);
    const int moves = judge_ ? judge_->shared().moves() : 0;
    if (hello.moves > moves) {
        throw Error("the host has lost moves that you have, so this is no longer the same round");
    }
    if (hello.players.empty() && present_lobby().spectators >= most_spectators) {
        throw Error(fmt::format("the round already has {} spectators", most_spectators));
    }
    if (!hello.players.empty() && hello.key.size() < shortest_key) {
        throw Error(
            fmt::format("a guest with players needs a key of {} characters or more", shortest_key));
    }
    hello.key = hello.players.empty() ? "" : sha256(hello.key);
    if (const std::optional<int> twin = guest_with(hello.key);
        twin && hello_of(*twin).run != hello.run) {
        dismiss(guest,
                {hello.players.front().name + " is already playing from this computer", true});
        return false;
    }
    seat(hello);
    Welcome welcome{.version = std::string(program_version()),
                    .terms = settings_.terms,
                    .is_host = !hello.key.empty() && hello.key == settings_.host_key,
                    .moves = moves};
    for (const int player : seating_.of(hello.key)) {
        welcome.names.push_back(seating_.seats()[player].player.name);
        if (judge_) {
            judge_->welcome_back(player);
        }
    }
    tell(guest, host_text(std::move(welcome)));
    tell(guest, host_text(lobby_));
    if (hello.view == GuestView::board && !board_.empty()) {
        tell(guest, board_);
    }
    visitors_.at(guest).moves_sent = hello.moves;
    visitors_.at(guest).hello = std::move(hello);
    return true;
}

/// A connection that was cut may not have been missed yet, so the same program replaces its own.
void RoundHost::seat(Hello& hello) {
    if (hello.players.empty()) {
        return;
    }
    if (const std::optional<int> earlier = guest_with(hello.key)) {
        visitors_.at(*earlier).hello.reset();
        dismiss(*earlier, {"a newer connection has taken this one's place"});
    }
    const bool is_new = seating_.of(hello.key).empty();
    seating_.take(hello.key, std::move(hello.players));
    if (is_new && judge_) {
        mail_.journal += journal_seats(seating_.seats());
    }
}

bool RoundHost::handle(int guest, const SetReady& message) {
    hello_of(guest).is_ready = message.is_ready;
    return false;
}

bool RoundHost::handle(int guest, const AskForCourse& message) {
    std::uint64_t& sent = visitors_.at(guest).course_sent;
    if (message.from < sent || message.from >= course_.text.size()) {
        throw Error(fmt::format("from is {}, but must be at least {} and below {}", message.from,
                                sent, course_.text.size()));
    }
    const std::string_view part =
        std::string_view(course_.text)
            .substr(static_cast<std::size_t>(message.from), course_part_bytes);
    sent = message.from + part.size();
    tell(guest, host_text(CoursePart::of(message.from, part)));
    return true;
}

bool RoundHost::handle(int guest, const HaveMoves& message) {
    int& had = hello_of(guest).moves;
    const int before = had;
    had = std::clamp(message.moves, had, visitors_.at(guest).moves_sent);
    moves_had_[hello_of(guest).key] = had;
    return had > before;
}

bool RoundHost::handle(int guest, const MakeMove& message) {
    const int player = message.move.player;
    if (std::ranges::count(seating_.of(hello_of(guest).key), player) == 0) {
        throw Error("a guest may play only for its own players");
    }
    if (judge().shared().has_changed_for(player, message.seen)) {
        throw Error("play had moved on");
    }
    judge().play(message.move);
    return true;
}

bool RoundHost::handle(int guest, const ScriptLine& script) {
    const RoundCommand command = parse_command(script.line, "the message",
                                               settings_.terms.course.origin, seating_.players());
    EventFeed& feed = judge().feed();
    const int player = feed.player_for(script.player, seating_.of(hello_of(guest).key));
    std::variant<RoundMove, std::string> outcome = feed.obey(player, command);
    if (auto* answer = std::get_if<std::string>(&outcome)) {
        tell(guest, std::move(*answer));
        return false;
    }
    judge().play(std::get<RoundMove>(outcome));
    return true;
}

bool RoundHost::handle(int guest, const HostOrder& order) {
    if (settings_.host_key.empty() || hello_of(guest).key != settings_.host_key) {
        throw Error("only the host may do that");
    }
    obey(order);
    return true;
}

Judge& RoundHost::judge() {
    if (!judge_ || is_round_over(*round())) {
        throw Error(judge_ ? "the round was over" : "the round had not begun");
    }
    return *judge_;
}

void RoundHost::obey(const HostOrder& order) {
    using Kind = HostOrder::Kind;
    if (order.kind == Kind::start) {
        start();
        return;
    }
    const int player = seating_.named(order.player);
    const std::string key = seating_.seats()[player].key;
    if (order.kind == Kind::pass_over) {
        judge().pass_over_on(player, order.hole);
        return;
    }
    if (order.kind == Kind::move_up) {
        seating_.move_up(player);
        return;
    }
    if (order.kind == Kind::remove) {
        seating_.remove(player);
    } else {
        seating_.set_free(player);
        if (judge_) {
            judge_->welcome_back(player);
        }
    }
    mail_.journal += judge_ ? journal_seats(seating_.seats()) : "";
    if (const std::optional<int> holder = guest_with(key);
        holder && key != settings_.host_key && seating_.of(key).empty()) {
        dismiss(*holder, {"the host has removed you from this round"});
    }
}

void RoundHost::start() {
    if (judge_) {
        throw Error("the round had already begun");
    }
    for (const LobbySeat& seat : present_lobby().seats) {
        if (seat.state == SeatState::not_ready) {
            throw Error(seat.player.name + " is not ready");
        }
    }
    seating_.close();
    const BakedCourse& course = *course_.shared.baked;
    RoundSetup setup = settings_.terms.setup;
    setup.players = seating_.players();
    const RoundOpening opening =
        opening_of(with_handicaps(start_round(course, std::move(setup)), course,
                                  course_.rating ? *course_.rating : rating_by_length(course)));
    judge_.emplace(course_.shared, settings_.terms, opening, std::span<const Moved>());
    mail_.journal += journal_start(seating_.seats(), opening);
}

std::optional<int> RoundHost::guest_with(const std::string& key) const {
    for (const auto& [guest, visitor] : visitors_) {
        if (visitor.hello && !key.empty() && visitor.hello->key == key) {
            return guest;
        }
    }
    return std::nullopt;
}

Lobby RoundHost::present_lobby() const {
    Lobby lobby;
    for (const TakenSeat& seat : seating_.seats()) {
        const std::optional<int> holder = guest_with(seat.key);
        const bool is_ready = holder && (judge_ || visitors_.at(*holder).hello->is_ready);
        lobby.seats.push_back({seat.player, seat.is_removed    ? SeatState::removed
                                            : seat.key.empty() ? SeatState::free
                                            : !holder          ? SeatState::away
                                            : is_ready         ? SeatState::ready
                                                               : SeatState::not_ready});
    }
    for (const auto& [guest, visitor] : visitors_) {
        lobby.spectators += visitor.hello && visitor.hello->key.empty() ? 1 : 0;
    }
    return lobby;
}

void RoundHost::play_on() {
    const std::vector<LobbySeat> seats = present_lobby().seats;
    if (!judge_ && settings_.terms.starts_when_full && seating_.is_full() &&
        std::ranges::count(seats, SeatState::not_ready, &LobbySeat::state) == 0) {
        start();
    }
    for (int player = 0; judge_ && player < std::ssize(seats); ++player) {
        const SeatState state = seats[player].state;
        double& seen = last_seen_.try_emplace(seats[player].player.name, now_).first->second;
        seen = state == SeatState::ready ? now_ : seen;
        if (state == SeatState::removed || (patience_ && now_ - seen > *patience_)) {
            judge_->pass_over(player, state == SeatState::removed);
        }
    }
    // A few at a time, for the computer may have to think, and guests are waiting to be heard.
    constexpr int most_at_once = 4;
    for (int count = 0; judge_ && count < most_at_once && judge_->play_on(); ++count) {
    }
}

void RoundHost::catch_up(int guest, Visitor& visitor, const std::vector<std::string>& events) {
    const Hello& hello = *visitor.hello;
    const bool is_new = !std::exchange(visitor.has_opening, true);
    const std::vector<std::string>& moves = judge_->moves();
    const auto count = static_cast<int>(moves.size());
    if (hello.view == GuestView::moves) {
        if (is_new) {
            tell(guest, host_text(judge_->opening()));
        }
        for (; visitor.moves_sent < std::min(count, hello.moves + moves_in_flight);
             ++visitor.moves_sent) {
            tell(guest, moves[visitor.moves_sent]);
        }
    } else if (hello.view == GuestView::events) {
        for (const std::string& line : is_new ? judge_->feed().standing() : events) {
            tell(guest, line);
        }
    }
    moves_had_[hello.key] = hello.view == GuestView::moves ? hello.moves : count;
}

void RoundHost::publish() {
    const Lobby before = std::exchange(lobby_, present_lobby());
    const bool has_new_lobby = lobby_ != before;
    const bool has_new_board =
        judge_ && (judge_->shared().moves() != board_moves_ || lobby_.seats != before.seats);
    if (has_new_board) {
        board_moves_ = judge_->shared().moves();
        board_ = board_text(*round(), lobby_);
    }
    const std::string news = has_new_lobby ? host_text(lobby_) : "";
    for (const auto& [guest, visitor] : visitors_) {
        if (visitor.hello && has_new_lobby) {
            tell(guest, news);
        }
        if (visitor.hello && has_new_board && visitor.hello->view == GuestView::board) {
            tell(guest, board_);
        }
    }
    published_at_ = has_new_lobby || has_new_board ? now_ : published_at_;
}

HostMail RoundHost::update(double now) {
    const double seconds = now - std::exchange(now_, now);
    std::vector<int> silent;
    for (auto& [guest, visitor] : visitors_) {
        visitor.allowance =
            std::min(visitor.allowance + seconds * allowance_a_second, most_allowance);
        if (!visitor.hello && now - visitor.since > seconds_for_hello) {
            silent.push_back(guest);
        }
    }
    for (const int guest : silent) {
        dismiss(guest, {"no hello came", true});
    }
    play_on();
    if (now - published_at_ >= seconds_between_news) {
        publish();
    }
    if (judge_) {
        Judge::News news = judge_->take_news();
        for (auto& [guest, visitor] : visitors_) {
            if (visitor.hello) {
                catch_up(guest, visitor, news.events);
            }
        }
        mail_.journal += news.journal;
        mail_.events = std::move(news.events);
    }
    return std::exchange(mail_, {});
}

bool RoundHost::is_done() const {
    if (!judge_ || !is_round_over(*round()) || board_moves_ != judge_->shared().moves()) {
        return false;
    }
    const auto is_served = [this](const TakenSeat& seat) {
        const auto had = moves_had_.find(seat.key);
        return seat.is_removed || seat.key.empty() ||
               (had != moves_had_.end() && had->second == board_moves_);
    };
    return std::ranges::all_of(seating_.seats(), is_served) &&
           std::ranges::none_of(visitors_, [this](const auto& entry) {
               const std::optional<Hello>& hello = entry.second.hello;
               return hello && hello->view == GuestView::moves && hello->moves < board_moves_;
           });
}

}  // namespace lipout
