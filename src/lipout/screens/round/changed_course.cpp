#include <lipout/screens/round/changed_course.hpp>

#include <algorithm>
#include <memory>

namespace lipout {

bool has_holes_of(const BakedCourse& course, const Round& round) {
    return std::ranges::all_of(
        round.holes, [&](const HolePlay& hole) { return hole.index < std::ssize(course.holes); });
}

LoadedCoursePtr as_played(const LoadedCourse& fresh, const LoadedCourse& old, const Round& round) {
    const BakedHole& hole = current_hole(round, *old.baked);
    if (old.hole_was_moved && has_holes_of(*fresh.baked, round)) {
        LoadedCoursePtr moved = with_hole_moved(fresh, round.hole().index, hole.tee, hole.cup);
        if (has_holes_of(*moved->baked, round)) {
            return moved;
        }
    }
    return std::make_shared<LoadedCourse>(
        with_baked(fresh, prepared(*fresh.baked, round.setup.conditions, round.setup.seed)));
}

}  // namespace lipout
