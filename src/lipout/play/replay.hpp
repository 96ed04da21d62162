#pragma once

#include <lipout/play/round.hpp>

#include <optional>
#include <vector>

namespace lipout {

/// The shot that the stroke's start, launch, air and time make in `world`.
[[nodiscard]] Shot simulate_stroke(const World& world, const Stroke& stroke);

/// A few states of the path, to the millimetre, between which `ball_at` stays within 2 cm of it.
[[nodiscard]] std::vector<Ball> sketch_of(const Shot& shot);

/// What was played: the stroke simulated again, or its sketch if that no longer ends the same way.
[[nodiscard]] Shot replay_of(const World& world, const Stroke& stroke);

/// The course with its turf and cups as this round had them. Nothing if it lacks the round's holes
/// or pins, as when its file has been edited since.
[[nodiscard]] std::optional<BakedCourse> course_as_played(const BakedCourse& course,
                                                          const Round& round);

/// A stroke that does not end as it is recorded to.
struct Discrepancy {
    int hole = 0;    ///< In `Round::holes`.
    int stroke = 0;  ///< In `HolePlay::strokes`.
    Outcome simulated;
};

/// Simulates every stroke again, and compares the outcomes bit for bit.
[[nodiscard]] std::vector<Discrepancy> verify_round(const World& world, const Round& round);

}  // namespace lipout
