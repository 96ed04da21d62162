#pragma once

#include <lipout/play/round.hpp>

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
};

/// In the order of `Format`.
[[nodiscard]] std::span<const FormatInfo> formats();

/// One column of that table.
[[nodiscard]] std::vector<std::string_view> format_names(std::string_view FormatInfo::*column);

[[nodiscard]] const FormatInfo& format_of(const Round& round);
[[nodiscard]] std::vector<Side> sides_of(const Round& round);

/// The lowest score among the side's balls that are holed or given so far.
[[nodiscard]] std::optional<int> best_ball(const HolePlay& hole, const Side& side);

/// The one side with the best ball; none if the hole is halved or not over.
[[nodiscard]] std::optional<int> winner_of(const Round& round, const HolePlay& hole);

}  // namespace lipout
