#pragma once

#include <lipout/course/edits/item.hpp>

#include <cstddef>

// Each edit maps a course to a course that can be baked and saved. Ids and indices must be valid.

namespace lipout {

/// Level ground and one hole with nothing on it yet.
[[nodiscard]] Course blank_course(CourseKind kind);

struct Addition {
    Course course;
    ItemId id;
};

/// A mark goes to the `hole`: a tee in place of the present one, a turn where it bends the line of
/// play least. A region goes under the smaller ones that it would hide. The ground grows to hold
/// what is added, as it does in `with_item`.
[[nodiscard]] Addition with_added(Course course, const CourseItem& item, std::size_t hole);

/// `with_added`, and what usually goes with the item. In mini-golf that is carpet inside a closed
/// wall. In golf it is a tee box or a green under a hole's first tee or pin, and then its par.
[[nodiscard]] Addition with_furnished(Course course, const CourseItem& item, std::size_t hole);

/// The `item` must be of the id's kind. A wall and a region with the same points, as a lane and its
/// carpet have, keep the same points.
[[nodiscard]] Course with_item(Course course, const ItemId& id, const CourseItem& item);

/// A wall takes its carpet with it.
[[nodiscard]] Course without_item(Course course, const ItemId& id);

// In these three, the numbers stay in the order of play. A new hole is empty.
[[nodiscard]] Course with_new_hole(Course course, std::size_t index);
[[nodiscard]] Course without_hole(Course course, std::size_t index);
[[nodiscard]] Course with_holes_swapped(Course course, std::size_t first, std::size_t second);

// `index` is among `tee_sets_of(course)`.

/// The set in place of that one, or after the last. Throws `Error` if its name is empty or taken.
[[nodiscard]] Course with_tee_set(Course course, std::size_t index, TeeSet set);

/// Its tees go with it. Another set must remain.
[[nodiscard]] Course without_tee_set(Course course, std::size_t index);

}  // namespace lipout
