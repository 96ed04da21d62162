#include <lipout/context/visit.hpp>

#include <lipout/play/format.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/shell/labels.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace lipout {
namespace {

std::string_view state_text(SeatState state, bool has_begun) {
    constexpr auto words =
        std::to_array<std::string_view>({"has not come", "not ready", "ready", "away", "removed"});
    return state == SeatState::ready && has_begun ? "playing"
                                                  : words[static_cast<std::size_t>(state)];
}

Request logged_lobby(const Lobby& lobby) {
    std::vector<std::string> seats;
    seats.reserve(lobby.seats.size());
    for (const LobbySeat& seat : lobby.seats) {
        seats.push_back(fmt::format("{}: {}", seat.player.name, state_text(seat.state, false)));
    }
    return log_event("lobby", "seats", fmt::format("{}", fmt::join(seats, ", ")));
}

}  // namespace

Visit::Visit(const Context& context, Meeting meeting, std::shared_ptr<Connection> connection)
    : path_(meeting_path(context.folders.state, meeting.is_host)),
      meeting_(std::move(meeting)),
      connection_(std::move(connection)),
      guest_(*connection_,
             {.players = meeting_.players, .key = connection_->key, .run = connection_->run}) {
    meeting_.link = connection_->link;
}

Requests Visit::update(double seconds) {
    seconds_ += seconds;
    guest_.update(seconds_);
    Requests requests;
    for (const Refusal& refusal : guest_.take_refusals()) {
        requests.emplace_back(Notice{"That could not be done: " + refusal.reason, true});
    }
    if (guest_.lobby().seats == told_.seats) {
        return requests;
    }
    // The lobby shows them all, and after the round it is no news that they leave.
    if (guest_.shared() != nullptr && !guest_.has_whole_round()) {
        for (std::string& news : changes_between(told_, guest_.lobby())) {
            requests.emplace_back(Notice{std::move(news)});
        }
    }
    told_ = guest_.lobby();
    return requests + Requests{logged_lobby(told_)};
}

Requests Visit::remember() const {
    if (meeting_.players.empty()) {
        return {};
    }
    Meeting noted = meeting_;
    noted.title = guest_.welcome()->terms.course.title;
    return {WriteFile{path_, meeting_text(std::move(noted)), meeting_format}};
}

Requests Visit::forget() const {
    return meeting_.players.empty() ? Requests{} : Requests{RemoveFile{path_, meeting_format}};
}

std::string Visit::link_text() const {
    return meeting_.link + (meeting_.is_host ? "\n" + connection_->reach : "");
}

Widget Visit::copy_item() const {
    return button(
        "Copy the link", {},
        "Friends join with it, in the game or in a browser. Add /watch for the card and the map.",
        [link = meeting_.link] {
            return Requests{CopyText{link}, Notice{"The link is copied"}};
        });
}

bool Visit::is_own(const LobbySeat& seat) const {
    return std::ranges::count(guest_.welcome()->names, seat.player.name) > 0;
}

void Visit::add_seats(std::vector<Widget>& items) {
    const std::vector<LobbySeat>& seats = guest_.lobby().seats;
    const RoundSetup setup{.players = std::vector<Player>(seats.size()),
                           .rules = guest_.welcome()->terms.setup.rules};
    for (int place = 0; place < std::ssize(seats); ++place) {
        const LobbySeat& seat = seats[place];
        const Player& player = seat.player;
        const bool has_teams = format_of(setup).side_size > 1;
        Widget row{
            .label = (has_teams ? fmt::format("Team {}: ", 1 + side_index(setup, place)) : "") +
                     player.name + (is_own(seat) && !player.computer ? " (you)" : "") +
                     (meeting_.is_host ? "…" : ""),
            .choose =
                [this, seat] {
                    return meeting_.is_host ? Requests{open_page(orders_page(seat))} : Requests{};
                },
            .value = std::string(state_text(seat.state, guest_.shared() != nullptr)),
            .detail =
                fmt::format("{} {}{}{}.", player.computer ? "The computer plays," : "Plays",
                            is_own(seat) ? "here" : "elsewhere",
                            player.handicap ? ", off " + handicap_text(*player.handicap) : "",
                            player.tees.empty() ? "" : ", from the " + player.tees + " tees")};
        row.swatch = seat.state == SeatState::ready ? theme::good : theme::problem;
        items.push_back(std::move(row));
    }
}

Widget Visit::order_item(std::string label, HostOrder order, std::string detail) {
    Widget item = closing_item(std::move(label),
                               quietly([this, order = std::move(order)] { guest_.order(order); }));
    item.detail = std::move(detail);
    return item;
}

Widget Visit::removal_item(std::string label, const std::string& name, std::string detail) {
    const Request question =
        open_page({"Remove " + name + '?',
                   detail,
                   {closing_item("Keep them"),
                    order_item("Remove them", {HostOrder::Kind::remove, name}, "")}});
    Widget item = closing_item(std::move(label), [question] { return Requests{question}; });
    item.detail = std::move(detail);
    return item;
}

MenuPage Visit::orders_page(const LobbySeat& seat) {
    using Kind = HostOrder::Kind;
    const std::string& name = seat.player.name;
    MenuPage page{.title = name, .items = {closing_item("Back")}};
    if (guest_.shared() == nullptr) {
        page.items.push_back(
            order_item("Move up the order", {Kind::move_up, name}, "The order makes the teams."));
        if (!is_own(seat)) {
            page.items.push_back(removal_item("Remove from the lobby…", name,
                                              "They cannot join again, but can still watch."));
        }
        return page;
    }
    const bool is_playing = seat.state != SeatState::removed && !guest_.has_whole_round();
    if (is_playing) {
        const int hole = guest_.shared()->round().hole().number;
        page.items.push_back(order_item(
            fmt::format("Pass over on hole {}", hole), {Kind::pass_over, name, hole},
            "Their ball is picked up. If they share it with a partner, the computer plays for "
            "them."));
    }
    if (is_playing && !is_own(seat)) {
        page.items.push_back(
            removal_item("Remove from the round…", name,
                         "They are passed over on every hole that is left, and cannot win."));
    }
    if (!is_own(seat) && seat.state != SeatState::ready) {
        page.items.push_back(
            order_item("Free the seat", {Kind::free_seat, name},
                       "Whoever next joins under this name plays on, from any computer."));
    }
    return page;
}

}  // namespace lipout
