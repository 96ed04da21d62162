#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What a profile keeps of its seasons, rounds of the day and challenges. The module `career` has
// their rules.

namespace lipout {

/// A person's scores in a round that can be played only once.
struct ContestCard {
    std::vector<int> pars;     ///< Of every hole of the round.
    std::vector<int> strokes;  ///< On those that are finished.
    std::string file;          ///< The name of the saved round, from its first stroke.

    [[nodiscard]] bool has_begun() const { return !file.empty() || !strokes.empty(); }
    [[nodiscard]] bool is_complete() const { return strokes.size() == pars.size(); }
    bool operator==(const ContestCard&) const = default;
};

struct SeasonRound {
    ContestCard own;
    /// By computer golfer, then by hole. One who missed the cut has no scores.
    std::vector<std::vector<int>> field;

    bool operator==(const SeasonRound&) const = default;
};

struct Season {
    int tier = 0;            ///< In `tiers()`.
    std::uint64_t seed = 1;  ///< Of its pins, its wind and the field's errors.
    std::vector<SeasonRound>
        rounds;  ///< Of all its events in turn, as far as the field has played.

    bool operator==(const Season&) const = default;
};

struct SeasonResult {
    int tier = 0;
    int place = 1;
    int points = 0;
    int wins = 0;

    bool operator==(const SeasonResult&) const = default;
};

struct DailyRecord {
    std::string date;  ///< As 2026-05-31.
    ContestCard card;

    bool operator==(const DailyRecord&) const = default;
};

enum class Medal : std::uint8_t { none, bronze, silver, gold };

struct ChallengeBest {
    std::string id;
    Medal medal = Medal::none;
    double score = 0.0;  ///< Strokes, balls or metres, as the challenge's goal has it.

    bool operator==(const ChallengeBest&) const = default;
};

struct CareerRecord {
    std::optional<Season> season;
    std::vector<SeasonResult> past_seasons;  ///< The oldest first.
    std::vector<DailyRecord> days;           ///< In the order that they were begun.
    std::vector<ChallengeBest> challenges;

    bool operator==(const CareerRecord&) const = default;
};

}  // namespace lipout
