#pragma once

#include <app/open_course.hpp>
#include <lipout/play/rating.hpp>

#include <optional>

namespace lipout {

/// Adds to the warnings whatever keeps a hole of a course from being played as it was meant.
void add_course_faults(OpenedCourse& opened);

/// Prints what was read and what was assumed, and on standard error the warnings.
void print_inspection(const OpenedCourse& opened, bool as_json,
                      const std::optional<CourseRating>& rating = {});

}  // namespace lipout
