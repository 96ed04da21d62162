#pragma once

#include <lipout/context/loaded_course.hpp>
#include <lipout/play/round.hpp>

// For a course whose files change while it is played.

namespace lipout {

[[nodiscard]] bool has_holes_of(const BakedCourse& course, const Round& round);

/// A course that has been read again, with the cups, and any hole that was moved, as they were.
[[nodiscard]] LoadedCoursePtr as_played(const LoadedCourse& fresh, const LoadedCourse& old,
                                        const Round& round);

}  // namespace lipout
