#pragma once

#include <lipout/play/bag.hpp>

#include <array>
#include <cstdint>

namespace lipout {

/// A tee shot apart from its length, so that any golfer can play it.
struct TeeShotPlan {
    double aside = 0.0;  ///< Metres from the line of play to its finish; positive to the right.
    double share = 1.0;  ///< Of the distance of the golfer's own driver.
};

/// The best tee shots for two golfers.
struct TeeShotChoice {
    std::array<TeeShotPlan, 2> plans;
    double swap_cost = 0.0;  ///< The strokes that they would lose, together, by each other's plans.

    /// They are on lines 12 m apart, or one holds back a club more; and a swap costs a tenth of a
    /// stroke, so that it is no whim of the caddie's.
    [[nodiscard]] bool matters() const;
};

struct BaggedGolfer {
    const Bag& bag;
    double handicap = 0.0;
};

enum class TeeShotSearch : std::uint8_t {
    caddie,
    quick,  ///< Among a few lines and clubs, judged as the caddie does, in an eighth of the shots.
};

/// From the hole's own tee, in calm air. The `seed` picks the pin and the caddie's trials.
[[nodiscard]] TeeShotChoice tee_shot_choice(const BakedCourse& course, int hole,
                                            const std::array<BaggedGolfer, 2>& golfers,
                                            TeeShotSearch search, std::uint64_t seed);

}  // namespace lipout
