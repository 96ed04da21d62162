#pragma once

#include <lipout/play/rating.hpp>

#include <optional>
#include <string>
#include <string_view>

// Ratings that are kept so as not to be worked out again. Nothing is lost with one.

namespace lipout {

/// Sixteen hexadecimal digits that change with the course or with `rating_method`. Throws `Error`
/// if no course file could hold the course.
[[nodiscard]] std::string rating_key(const Course& course);

[[nodiscard]] std::string rating_text(CourseRating rating, std::string key);

/// Nothing unless the file is whole, and is of this key and this course's shape.
[[nodiscard]] std::optional<CourseRating> parse_rating(std::string_view bytes,
                                                       const std::string& key,
                                                       const BakedCourse& course);

/// Those of the built-in courses come with the program.
[[nodiscard]] std::optional<CourseRating> built_in_rating(const std::string& key,
                                                          const BakedCourse& course);

}  // namespace lipout
