#pragma once

#include <lipout/play/career_record.hpp>

#include <limits>
#include <optional>
#include <string>
#include <vector>

// Entrant 0 is the person, and entrant n + 1 is golfer n of the tier.

namespace lipout {

struct Placing {
    int place = 1;  ///< One more than the number who are ahead.
    bool is_tied = false;

    /// "4", "T4".
    [[nodiscard]] std::string text() const;
};

struct BoardEntry {
    int entrant = 0;
    Placing placing;
    int over_par = 0;
    std::vector<int> rounds;  ///< Over par, in each that has a finished hole.
    bool is_cut = false;
    int points = 0;  ///< If it ended like this.
};

struct Leaderboard {
    std::vector<BoardEntry> entries;  ///< The leader first. The person heads any tie.
    int holes = 0;                    ///< Of the event, that are counted.
    bool is_final = false;
    /// Until the cut is made: the worst score to par that would make it.
    std::optional<int> cut_line;

    [[nodiscard]] const BoardEntry& own() const;
};

/// The field is counted through the same hole as the person, and through at most `most_holes` of
/// the event. Once the person has missed the cut, all that the field has played is counted.
[[nodiscard]] Leaderboard leaderboard(const Season& season, int event,
                                      int most_holes = std::numeric_limits<int>::max());

/// False if they missed the cut before this place in `Season::rounds`.
[[nodiscard]] bool plays_in_round(const Season& season, int round, int entrant);

struct SeasonStanding {
    int entrant = 0;
    Placing placing;
    int points = 0;
    int wins = 0;             ///< Shared ones too. They part those who have the same points.
    std::vector<int> events;  ///< The points of each that is final.
};

/// The leader first.
[[nodiscard]] std::vector<SeasonStanding> season_standings(const Season& season);

/// The person's line of them.
[[nodiscard]] SeasonStanding own_standing(const Season& season);

}  // namespace lipout
