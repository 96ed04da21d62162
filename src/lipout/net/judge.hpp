#pragma once

#include <lipout/net/event_feed.hpp>
#include <lipout/net/messages.hpp>

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace lipout {

/// What the computer does for a player who may play.
[[nodiscard]] RoundMove computer_move_in(const SharedRound& shared, int player, const Bag& bag);

/// The host's copy of the round, with every move so far. It goes on from hole to hole, and plays
/// for those who are passed over.
class Judge {
public:
    /// What has happened since it was last taken.
    struct News {
        std::string journal;
        std::vector<std::string> events;
    };

    /// Plays the `past` again. Throws `Error` if that does not give the same round.
    Judge(SharedCourse course, const RoundTerms& terms, const RoundOpening& opening,
          std::span<const Moved> past);

    /// Throws `Error`, and changes nothing, if it is refused. Whose it is has been checked.
    void play(RoundMove move);

    /// For the present hole, or for all that are left. A ball of their own is picked up; with a
    /// partner's at stake, the computer stands in.
    void pass_over(int player, bool for_good);

    /// For the present hole. Throws `Error` if a `hole` is given, and play is at another number.
    void pass_over_on(int player, std::optional<int> hole);
    void welcome_back(int player) { passed_until_[player] = -1; }

    /// Makes one move that needs no guest, and returns whether there was one.
    bool play_on();

    [[nodiscard]] News take_news() { return std::exchange(news_, {}); }

    /// Each `Moved`, as it is sent.
    [[nodiscard]] const std::vector<std::string>& moves() const { return moves_; }
    [[nodiscard]] const RoundOpening& opening() const { return opening_; }
    [[nodiscard]] const SharedRound& shared() const { return shared_; }
    [[nodiscard]] EventFeed& feed() { return feed_; }

private:
    void record(const RoundMove& move);

    RoundOpening opening_;
    SharedRound shared_;
    EventFeed feed_;
    std::vector<std::string> moves_;
    std::vector<int> passed_until_;  ///< By player: the last hole of the round that they miss.
    News news_;
};

}  // namespace lipout
