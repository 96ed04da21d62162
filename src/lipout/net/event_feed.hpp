#pragma once

#include <lipout/net/shared_round.hpp>
#include <lipout/play/golfer.hpp>
#include <lipout/play/suggestion.hpp>

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace lipout {

/// A shared round as `lipout round` would tell it, with a `ready` for each player who is called to
/// play. It keeps the aim and the club that a script has chosen for each.
class EventFeed {
public:
    /// The round must outlive it. Everyone has the clubs of their handicap.
    EventFeed(const SharedRound& shared, Vec3 origin);

    /// In place of those clubs.
    void set_golfer(int player, Golfer golfer) { players_[player].golfer = std::move(golfer); }
    [[nodiscard]] const Golfer& golfer(int player);

    /// For someone who comes to the round now.
    [[nodiscard]] std::vector<std::string> standing();

    /// Of the move that was last played. After `standing`, each must be told.
    [[nodiscard]] std::vector<std::string> tell(const PlayedMove& played);

    /// Whom a script's line is for: the one whom it `named`, or else whoever among its `own` has
    /// waited longest. Throws `Error`.
    [[nodiscard]] int player_for(const std::optional<std::string>& named,
                                 std::span<const int> own) const;

    /// Either the move that a `command` comes to or, for an aim or a club, the `ready` that answers
    /// it. Throws `Error` if it is refused.
    [[nodiscard]] std::variant<RoundMove, std::string> obey(int player, RoundCommand command);

    /// The caddie's, which takes a tenth of a second.
    [[nodiscard]] std::string advice(int player);

private:
    struct AtAddress {
        std::optional<Golfer> golfer;
        std::optional<Suggestion> suggested;
        std::optional<Club> club;
        std::optional<Vec2> aim;
    };

    [[nodiscard]] Round addressed_by(int player) const;
    const Suggestion& suggestion(int player);
    [[nodiscard]] std::string ready(int player);

    const SharedRound& shared_;
    Vec3 origin_;
    std::vector<AtAddress> players_;
};

}  // namespace lipout
