#pragma once

#include <numeric>
#include <vector>

namespace lipout {

/// Closest to the pin: two balls at each of the three nearest targets, scored by the mean miss.
struct PinGame {
    static constexpr std::size_t balls = 6;

    std::vector<double> misses;  ///< Metres from the pin at which each ball stopped.

    [[nodiscard]] bool is_over() const { return misses.size() == balls; }

    /// For the next ball.
    [[nodiscard]] int target() const { return static_cast<int>(misses.size() / 2); }

    /// Whether the ball after the next is for the same one.
    [[nodiscard]] bool target_stays() const { return misses.size() % 2 == 0; }

    /// Needs a ball to have been played.
    [[nodiscard]] double score() const {
        return std::reduce(misses.begin(), misses.end()) / static_cast<double>(misses.size());
    }
};

}  // namespace lipout
