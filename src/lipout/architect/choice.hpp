#pragma once

#include <lipout/play/bag.hpp>

#include <cstdint>

namespace lipout {

/// The caddie's best tee shot for one golfer, hit truly.
struct TeeShotPlan {
    double aside =
        0.0;  ///< Metres from the line of play at which it finishes; positive to the right.
    bool lays_up = false;  ///< It would go under 90% as far as their driver does, on level ground.
};

/// For the golfer of that `handicap`, whose bag it is, from the hole's own tee in calm air. The
/// `seed` picks the pin and the caddie's trials.
[[nodiscard]] TeeShotPlan best_tee_shot(const BakedCourse& course, int hole, const Bag& bag,
                                        double handicap, std::uint64_t seed);

/// By more than length alone: one lays up and the other does not, or they finish on lines that are
/// half a fairway (18 m) apart.
[[nodiscard]] bool plans_differ(const TeeShotPlan& first, const TeeShotPlan& second);

}  // namespace lipout
