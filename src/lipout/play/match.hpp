#pragma once

#include <lipout/play/round.hpp>

#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// Match play needs an opponent; alone, it is scored by strokes.
[[nodiscard]] bool is_match(const Round& round);

/// The lowest score among the balls that are holed or given so far.
[[nodiscard]] std::optional<int> best_score(const HolePlay& hole);

/// The one player with the best score; nobody if the hole is halved or not over.
[[nodiscard]] std::optional<int> winner_of(const HolePlay& hole);

struct MatchStanding {
    std::vector<int> holes_won;  ///< By player.
    int leader = 0;              ///< The first of those who have won most.
    int lead = 0;                ///< Over the next best.
    int holes_left = 0;

    [[nodiscard]] bool is_won() const { return lead > holes_left; }
};

[[nodiscard]] MatchStanding match_standing(const Round& round);

/// "All square", "Ann 2 up", "Ann wins 3 & 2", "Match halved".
[[nodiscard]] std::string match_text(const Round& round);

}  // namespace lipout
