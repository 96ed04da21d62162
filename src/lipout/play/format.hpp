#pragma once

#include <lipout/play/round.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

// A way to score a round is a `FormatPolicy` in a file of its own, and a row of `formats()`.
// Nothing else asks which is in play.

/// One player, or a team that has one score.
struct Side {
    std::string name;
    std::vector<int> players;

    /// The `verb` as it follows the name: "wins" for one, and "win" for a team.
    [[nodiscard]] std::string does(const std::string& verb) const {
        return players.size() == 1 ? verb + 's' : verb;
    }
};

/// What a format decides. A `side` is an index in `sides_of(round)`.
class FormatPolicy {
public:
    virtual ~FormatPolicy() = default;

    /// Ends the present hole for each ball that can no longer change its result.
    virtual void end_idle_balls(Round& /*round*/) const {}

    /// Holes won, or the like, on a hole that is over.
    [[nodiscard]] virtual int points(const Round& /*round*/, const HolePlay& /*hole*/,
                                     int /*side*/) const {
        return 0;
    }

    /// Rule 6.4: after this hole the lowest rank tees off first, and ties keep their order.
    [[nodiscard]] virtual int honour(const Round& round, const HolePlay& hole, int side) const = 0;

    /// Whether the holes that are left need not be played.
    [[nodiscard]] virtual bool is_decided(const Round& /*round*/) const { return false; }

    /// How the round stands or ended: "38 strokes (+2)", "Ann leads at -1", "Bo wins 3 & 2".
    [[nodiscard]] virtual std::string result(const Round& round) const = 0;
};

[[nodiscard]] const FormatPolicy& stroke_play_policy();
[[nodiscard]] const FormatPolicy& match_play_policy();
[[nodiscard]] const FormatPolicy& stableford_policy();
[[nodiscard]] const FormatPolicy& skins_policy();

enum class BallPlay : std::uint8_t {
    own,
    alternate,  ///< Partners hit one ball in turn.
    scramble,   ///< All hit, and go on from the ball that they choose.
};

struct FormatInfo {
    std::string_view name;  ///< On the command line.
    std::string_view saved_name;
    std::string_view title;
    std::string_view summary;
    const FormatPolicy& policy;
    int side_size = 1;
    int fewest_sides = 1;    ///< With fewer, the round is scored as stroke play.
    bool by_strokes = true;  ///< The total of the strokes is the score.
    bool is_scored = true;   ///< Otherwise nothing is kept, and a ball may be put anywhere.
    BallPlay balls = BallPlay::own;
    /// The share of a course handicap that is played off (Rules of Handicapping, Appendix C). A
    /// side with one ball adds up its players'. A scramble has shares of its own.
    double allowance = 1.0;
    bool is_match = false;    ///< The lowest handicap plays from zero.
    std::string_view points;  ///< What the card calls them; empty if it has none.
};

/// In the order of `Format`.
[[nodiscard]] std::span<const FormatInfo> formats();

/// One column of that table.
[[nodiscard]] std::vector<std::string_view> format_names(std::string_view FormatInfo::*column);

[[nodiscard]] const FormatInfo& format_of(const RoundSetup& setup);
[[nodiscard]] const FormatInfo& format_of(const Round& round);

/// Throws `Error`, naming `where`, if the players do not make up whole sides.
void check_sides(const RoundSetup& setup, std::string_view where);

/// In `sides_of`.
[[nodiscard]] int side_index(const RoundSetup& setup, int player);

/// The players of their side, with them.
[[nodiscard]] std::vector<int> team_of(const RoundSetup& setup, int player);

[[nodiscard]] std::vector<Side> sides_of(const Round& round);

/// The lowest net score among the side's balls that are holed or given so far.
[[nodiscard]] std::optional<int> best_ball(const HolePlay& hole, const Side& side);

/// The one side with the best ball; none if the hole is halved or not over.
[[nodiscard]] std::optional<int> winner_of(const Round& round, const HolePlay& hole);

/// The player whose ball is the side's score: the lowest net, and one that was picked up only if
/// no other was holed. None while any of its balls is in play.
[[nodiscard]] std::optional<int> counting_player(const HolePlay& hole, const Side& side);

/// Whether the caddie had a part in the side's score: that of its counting ball, or of one that its
/// players share.
[[nodiscard]] bool was_advised(const Round& round, const HolePlay& hole, const Side& side);

/// A side's sums over the holes that it has finished; points only over those that all have.
struct SideTotals {
    int gross = 0;
    int net = 0;
    int par = 0;
    int points = 0;
};

[[nodiscard]] SideTotals side_totals(const Round& round, int side);

/// "Ann leads with 4 skins", for a format in which the most points win.
[[nodiscard]] std::string points_result(const Round& round, std::string_view noun);

}  // namespace lipout
