#pragma once

#include <lipout/core/units.hpp>
#include <lipout/play/profile.hpp>
#include <lipout/play/progress.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

// A player's clubs, rounds and trends, as the game and `lipout stats` both show them.

namespace lipout {

/// What a player's statistics are made from.
struct Statistics {
    Profile profile;
    std::vector<ClubRecord> clubs;
    bool clubs_are_by_meter = false;  ///< They have hit no full shot at a launch monitor.
    double benchmark = 0.0;           ///< The handicap that strokes are gained on.
    Units units = Units::imperial;
    std::vector<ClubMeans> means;  ///< For each of `clubs`.
    std::vector<PracticeWeek> weeks;
    WedgeMatrix wedges;
    std::vector<PracticeSession> sessions;
    std::vector<SkillsResult> skills_tests;
};

[[nodiscard]] Statistics statistics_of(const Profile& profile, const Practice& practice,
                                       Units units);

/// The averages of some rounds, for 18 holes. Only those that `has_statistics` count.
struct Trend {
    int rounds = 0;
    double over_par = 0.0;
    double putts = 0.0;
    std::optional<double> fairways;  ///< A share, like `greens`.
    double greens = 0.0;
    std::optional<double> drive;  ///< Metres.
    StrokesGained gained;
};

[[nodiscard]] Trend trend_of(std::span<const RoundRecord> rounds, double benchmark);

/// Those that `has_statistics`, the oldest first.
[[nodiscard]] std::vector<RoundRecord> rounds_of_golf(const Profile& profile);

/// The last five rounds, the last twenty and all, as far as those differ; each with its name.
[[nodiscard]] std::vector<std::pair<std::string, Trend>> trends_of(const Statistics& statistics);

/// Text in rows, of which the first has the headings.
struct StatsTable {
    std::vector<std::vector<std::string>> rows;
    std::size_t word_columns = 1;  ///< The first so many hold words, and the rest figures.
};

[[nodiscard]] StatsTable clubs_table(const Statistics& statistics);
[[nodiscard]] StatsTable rounds_table(const Statistics& statistics);  ///< The latest first.
[[nodiscard]] StatsTable trends_table(const Statistics& statistics);

/// "Ann · handicap index 12.4 · 7 rounds".
[[nodiscard]] std::string stats_heading(const Profile& profile);

}  // namespace lipout
