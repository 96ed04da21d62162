#pragma once

#include <lipout/play/round.hpp>

#include <array>
#include <optional>

namespace lipout {

struct Mean {
    double sum = 0.0;
    int count = 0;

    void add(double value) {
        sum += value;
        ++count;
    }
    [[nodiscard]] std::optional<double> value() const {
        return count > 0 ? std::optional(sum / count) : std::nullopt;
    }
};

/// How a golfer plays, in the terms that real ones are measured in. Distances are in metres.
struct ShotFigures {
    static constexpr std::array approach_yards{80.0, 100.0, 150.0};  ///< Each give or take 10.
    static constexpr std::array putt_feet{0.0, 6.0};                 ///< Each and up to 3 more.

    Mean drive;  ///< The total of each first stroke on a par 4 or 5.
    std::array<Mean, approach_yards.size()> left;  ///< To the cup, from a fairway or a tee.
    std::array<Mean, putt_feet.size()> holed;
    // For each hole.
    Mean fairways;
    Mean greens;
    Mean putts;
    Mean birdies;  ///< Or better.
    Mean doubles;  ///< Or worse.

    /// The holes of the round that the player has finished.
    void add(const Round& round, int player);
};

}  // namespace lipout
