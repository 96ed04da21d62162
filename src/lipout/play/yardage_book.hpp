#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/physics/shot.hpp>
#include <lipout/play/bag.hpp>

// How a golfer picks a target and a club for it, before asking what might go wrong.

namespace lipout {

/// The longest that is worth hitting from the lie: a driver only from the tee.
[[nodiscard]] Club longest_club(const BakedHole& hole, const Bag& bag, const Lie& lie);

[[nodiscard]] bool calls_for_putter(const BakedCourse& course, const Lie& lie, double to_cup);

/// The gentlest swing that gets there, or else a full one with `longest`. Its power is 1.
[[nodiscard]] Swing lofted_swing(const Bag& bag, const Lie& lie, Vec3 target, Club longest);

/// For such a swing that falls short: a longer kind, or a longer club.
[[nodiscard]] Swing with_more_club(const Bag& bag, Swing swing);

/// For working out a power. Trees and moving obstacles are no reason to hit harder.
[[nodiscard]] World bare_ground_of(const World& world);

/// The point to play for: the cup when it is within `reach` metres and no corner is in the way,
/// otherwise a point further along the hole's line of play. In mini-golf, when a wall hides that
/// point, it is one down the lane on the shortest way along the floor.
[[nodiscard]] Vec3 aiming_point(const BakedCourse& course, const BakedHole& hole, const Lie& lie,
                                double reach);

/// What a swing comes to if it is hit truly, in calm air.
[[nodiscard]] Outcome true_outcome(const World& world, const Bag& bag, const Swing& swing,
                                   const Lie& lie);

/// A chip with the swing's club and height, or else a pitch, if that can go beyond `metres`.
/// Otherwise the swing as it is.
[[nodiscard]] Swing shortened_for(const Bag& bag, Swing swing, const Lie& lie, double metres);

/// Half-way between where a swing lands and where it stops, on the level.
[[nodiscard]] double book_distance(const Bag& bag, const Swing& swing, const Lie& lie);

/// A putt that would roll `metres` on the level, on the finest scale that leaves some to spare.
[[nodiscard]] Swing putt_of(const Bag& bag, double heading, double metres);

/// The club, kind, aim and power for `target`. It allows for the lie, its slope and the ground on
/// the way, and leaves the wind and the break of a putt to the player.
[[nodiscard]] Swing swing_to(const BakedCourse& course, const BakedHole& hole, const Bag& bag,
                             const Lie& lie, Vec3 target);

/// The least power, at most 1, with which `swing` finishes as far away as `target`, hit truly from
/// `lie` over the real ground in calm air. A chip or a putt need only get there.
[[nodiscard]] double suggest_power(const World& world, const Bag& bag, Swing swing, const Lie& lie,
                                   Vec3 target);

}  // namespace lipout
