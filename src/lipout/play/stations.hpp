#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/play/lie.hpp>

#include <vector>

namespace lipout {

/// Places round a cup to practise from: putts of growing length from all sides, in turn with
/// chips from the fringe, the rough and any sand that is near. Empty if there is no green.
[[nodiscard]] std::vector<Lie> short_game_stations(const BakedCourse& course,
                                                   const BakedHole& hole);

/// The index of the hole whose line of play passes nearest to `point`.
[[nodiscard]] int nearest_hole(const BakedCourse& course, Vec3 point);

}  // namespace lipout
