#pragma once

#include <lipout/net/journal.hpp>

#include <set>
#include <string>
#include <vector>

namespace lipout {

/// Who has which seat, in the order of play. Each function that throws `Error` changes nothing, and
/// its message is for the guest.
class Seating {
public:
    /// The settings and the course must outlive it. With no `seats`, the lobby is open.
    Seating(const HostSettings& settings, const BakedCourse& course, std::vector<TakenSeat> seats);

    /// Gives the players seats under that key, unless it has some. Throws `Error`.
    void take(const std::string& key, std::vector<Player> players);

    /// In the lobby, its seats go to whoever comes next. In the round, they are kept.
    void leave(const std::string& key);

    /// Closes the lobby, and gives up the seats that nobody took. Throws `Error` if those who are
    /// left cannot play the format.
    void close();

    // These take a player's index, and throw `Error`.
    void remove(int player);
    void set_free(int player);
    void move_up(int player);

    /// Throws `Error` if nobody has that name.
    [[nodiscard]] int named(const std::string& name) const;

    /// The players of a key, but for any who were removed.
    [[nodiscard]] std::vector<int> of(const std::string& key) const;

    [[nodiscard]] bool is_full() const;
    [[nodiscard]] std::vector<Player> players() const;
    [[nodiscard]] const std::vector<TakenSeat>& seats() const { return seats_; }

private:
    void add(std::vector<TakenSeat>& seats, const std::string& key, Player player) const;
    [[nodiscard]] Player as_allowed(Player player) const;
    void vacate(int player);

    const HostSettings& settings_;
    const BakedCourse& course_;
    std::vector<TakenSeat> seats_;
    bool is_closed_;
    std::set<std::string> barred_;  ///< The keys of those who were removed from the lobby.
};

}  // namespace lipout
