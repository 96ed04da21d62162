#include <lipout/net/seating.hpp>

#include <lipout/core/error.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/play/format.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lipout {
namespace {

auto seat_named(auto& seats, const std::string& name) {
    return std::ranges::find_if(seats, [&name](const TakenSeat& seat) {
        return equal_ignoring_case(seat.player.name, name);
    });
}

std::string no_room_text(const std::vector<TakenSeat>& seats) {
    std::vector<std::string> kept;
    for (const TakenSeat& seat : seats) {
        if (seat.key.empty()) {
            kept.push_back(seat.player.name);
        }
    }
    return kept.empty()
               ? fmt::format("the round has only {} seats, but you can watch", seats.size())
               : fmt::format("the seats that are left are kept for {}", fmt::join(kept, ", "));
}

}  // namespace

Seating::Seating(const HostSettings& settings, const BakedCourse& course,
                 std::vector<TakenSeat> seats)
    : settings_(settings), course_(course), seats_(std::move(seats)), is_closed_(!seats_.empty()) {
    if (!is_closed_) {
        for (const Player& player : settings.terms.setup.players) {
            seats_.push_back({player});
        }
    }
}

void Seating::take(const std::string& key, std::vector<Player> players) {
    if (!of(key).empty()) {
        return;
    }
    if (barred_.contains(key) || std::ranges::count(seats_, key, &TakenSeat::key) > 0) {
        throw Error("the host has removed you from this round, but you can watch");
    }
    std::vector<TakenSeat> seats = seats_;
    for (Player& player : players) {
        add(seats, key, std::move(player));
    }
    seats_ = std::move(seats);
}

void Seating::add(std::vector<TakenSeat>& seats, const std::string& key, Player player) const {
    // Those who never chose a name all have the same one.
    const bool is_unnamed = player.name == Player{}.name && !is_closed_;
    auto seat = seat_named(seats, player.name);
    for (int number = 2; is_unnamed && seat != seats.end() && !seat->key.empty(); ++number) {
        player.name = fmt::format("{} {}", Player{}.name, number);
        seat = seat_named(seats, player.name);
    }
    if (seat == seats.end() && is_closed_) {
        throw Error(fmt::format("the round has begun without {}, but you can watch", player.name));
    }
    if (seat == seats.end() && std::ssize(seats) >= settings_.terms.seats) {
        throw Error(no_room_text(seats));
    }
    if (seat == seats.end()) {
        seats.push_back({as_allowed(std::move(player)), key});
        return;
    }
    if (!seat->key.empty() && is_closed_) {
        throw Error(
            fmt::format("the round has begun, but you can watch. If you were playing in it as {}, "
                        "the host can free that seat",
                        seat->player.name));
    }
    if (!seat->key.empty()) {
        throw Error(
            fmt::format("someone else is playing as {}; expected another name", seat->player.name));
    }
    seat->key = key;
    if (!is_closed_) {
        const Player kept = std::exchange(seat->player, as_allowed(std::move(player)));
        seat->player.handicap = kept.handicap ? kept.handicap : seat->player.handicap;
        seat->player.tees = kept.tees.empty() ? seat->player.tees : kept.tees;
    }
}

Player Seating::as_allowed(Player player) const {
    player.tees = settings_.tees.value_or(find_tee_set(course_, player.tees) ? player.tees : "");
    player.drag_scale = settings_.drag_scale.value_or(player.drag_scale);
    player.lift_scale = settings_.lift_scale.value_or(player.lift_scale);
    return player;
}

void Seating::vacate(int player) {
    const std::vector<Player>& kept = settings_.terms.setup.players;
    const auto own = std::ranges::find_if(kept, [&](const Player& one) {
        return equal_ignoring_case(one.name, seats_[player].player.name);
    });
    if (own == kept.end()) {
        seats_.erase(seats_.begin() + player);
    } else {
        seats_[player] = {*own};
    }
}

void Seating::leave(const std::string& key) {
    const std::vector<int> players = is_closed_ ? std::vector<int>() : of(key);
    std::for_each(players.rbegin(), players.rend(), [this](int player) { vacate(player); });
}

void Seating::close() {
    std::vector<TakenSeat> seats = seats_;
    std::erase_if(seats, [](const TakenSeat& seat) { return seat.key.empty(); });
    if (seats.empty()) {
        throw Error("nobody has taken a seat");
    }
    check_sides(
        {.players = std::vector<Player>(seats.size()), .rules = settings_.terms.setup.rules},
        "the round cannot start");
    seats_ = std::move(seats);
    is_closed_ = true;
}

void Seating::remove(int player) {
    if (is_closed_) {
        seats_[player].is_removed = true;
        return;
    }
    const std::string key = seats_[player].key;
    vacate(player);
    if (!key.empty() && of(key).empty()) {
        barred_.insert(key);
    }
}

void Seating::set_free(int player) {
    if (!is_closed_) {
        throw Error("in the lobby, a seat is free as soon as its player leaves");
    }
    seats_[player] = {seats_[player].player};
}

void Seating::move_up(int player) {
    if (is_closed_) {
        throw Error("the order cannot change once the round has begun");
    }
    std::swap(seats_[player], seats_[std::max(player - 1, 0)]);
}

int Seating::named(const std::string& name) const {
    const auto seat = seat_named(seats_, name);
    if (seat == seats_.end()) {
        throw Error(
            fmt::format("player is \"{}\", but must name someone in the round", excerpt(name)));
    }
    return static_cast<int>(seat - seats_.begin());
}

std::vector<int> Seating::of(const std::string& key) const {
    std::vector<int> players;
    for (int player = 0; player < std::ssize(seats_) && !key.empty(); ++player) {
        if (seats_[player].key == key && !seats_[player].is_removed) {
            players.push_back(player);
        }
    }
    return players;
}

bool Seating::is_full() const {
    return std::ssize(seats_) == settings_.terms.seats &&
           std::ranges::count(seats_, "", &TakenSeat::key) == 0;
}

std::vector<Player> Seating::players() const {
    std::vector<Player> players(seats_.size());
    std::ranges::transform(seats_, players.begin(), &TakenSeat::player);
    return players;
}

}  // namespace lipout
