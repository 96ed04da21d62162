#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/play/bag.hpp>

namespace lipout {

/// The longest that is worth hitting from the lie: a driver only from the tee.
[[nodiscard]] Club longest_club(const BakedHole& hole, const Lie& lie);

/// The point to play for: the cup when it is within `reach` metres and no corner is in the way,
/// otherwise a point further along the hole's line of play. In mini-golf, when a wall hides that
/// point, it is one down the lane on the shortest way along the floor.
[[nodiscard]] Vec3 aiming_point(const BakedCourse& course, const BakedHole& hole, const Lie& lie,
                                double reach);

/// The `aiming_point` for the reach of the `longest` club from this lie; or the cup, across a
/// corner, when a middle iron or less has an open shot at it.
[[nodiscard]] Vec3 suggest_target(const BakedCourse& course, const BakedHole& hole, const Bag& bag,
                                  const Lie& lie, Club longest);

/// The club, kind, aim and power that a yardage book gives. It allows for the lie and for the rise
/// or fall to the target, and leaves the wind and the break to the player.
[[nodiscard]] Swing suggest_swing(const BakedCourse& course, const BakedHole& hole, const Bag& bag,
                                  const Lie& lie);

/// The power, at most 1, that takes `swing` as far as `target`. A chip or a putt gets the pace that
/// the real ground needs.
[[nodiscard]] double suggest_power(const World& world, const Bag& bag, Swing swing, const Lie& lie,
                                   Vec3 target);

}  // namespace lipout
