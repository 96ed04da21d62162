#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/play/bag.hpp>
#include <lipout/play/round.hpp>

#include <optional>
#include <span>

namespace lipout {

struct Suggestion {
    Swing swing;
    Vec3 target{};  ///< The hole's `cup` itself, unless it lays up or goes round.
};

/// The shot that a player steps up with. It is the yardage book's, unless a rehearsal shows a
/// clearly better one. Hit truly in calm air, it is not lost and ends nearer the cup along the line
/// of play, if a search of the swings finds any that does. It repeats none of the player's
/// `earlier` strokes on the hole that left the ball where it was.
///
/// It is for a stroke at `time` on the world's clock. With none, it is left to the player to wait
/// for the gap in a moving obstacle.
[[nodiscard]] Suggestion suggest_shot(const BakedCourse& course, const BakedHole& hole,
                                      const Bag& bag, const Lie& lie,
                                      std::span<const Stroke> earlier = {},
                                      std::optional<double> time = {});

/// The same for the player whose turn it is, at any difficulty.
[[nodiscard]] Suggestion rehearsed_shot(const Round& round, const BakedCourse& course,
                                        const Bag& bag, std::optional<double> time = {});

/// Whether the player whose turn it is must find the line and the pace alone: a person in mini-golf
/// above Easy, until they have taken the `HolePlay::most_strokes`.
[[nodiscard]] bool putts_unaided(const Round& round, const BakedCourse& course);

/// What the player whose turn it is steps up with. That is the `rehearsed_shot`, but one who
/// `putts_unaided` only faces roughly down the lane, with a power that means nothing.
[[nodiscard]] Suggestion suggest_shot(const Round& round, const BakedCourse& course,
                                      const Bag& bag);

}  // namespace lipout
