#pragma once

#include <app/open_course.hpp>
#include <lipout/architect/playtest.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/play/rating.hpp>

#include <optional>
#include <span>

namespace lipout {

/// Adds to the warnings whatever keeps a hole of a course from being played as it was meant.
void add_course_faults(OpenedCourse& opened);

/// What was read and what was assumed, as `--json` prints it.
[[nodiscard]] Json inspection_of(const OpenedCourse& opened,
                                 const std::optional<CourseRating>& rating = {});

/// Prints that and any `trials` of the holes, and on standard error the warnings.
void print_inspection(const OpenedCourse& opened, bool as_json,
                      const std::optional<CourseRating>& rating = {},
                      std::span<const HoleTrial> trials = {});

}  // namespace lipout
