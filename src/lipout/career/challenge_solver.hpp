#pragma once

#include <lipout/career/challenge.hpp>
#include <lipout/play/bag.hpp>

#include <vector>

namespace lipout {

struct ComputerAttempt {
    std::vector<BallResult> balls;
    Round round;  ///< To be watched: its hole has the strokes of all the balls.
};

/// An attempt by a player who never errs, with only such swings as a person can set up with `bag`.
/// `course` is from `challenge_course`. It may take some tenths of a second.
[[nodiscard]] ComputerAttempt solve_challenge(const Challenge& challenge, const BakedCourse& course,
                                              const Bag& bag);

}  // namespace lipout
