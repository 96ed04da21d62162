#pragma once

#include <lipout/play/rating.hpp>

namespace lipout {

/// The rating that came with the program or was kept in the state folder; or else it is worked out,
/// as by `rate_course`, and kept there if that can be done.
[[nodiscard]] CourseRating kept_rating(const BakedCourse& course, int threads = 0,
                                       const Progress& progress = {});

}  // namespace lipout
