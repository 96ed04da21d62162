#pragma once

#include <lipout/course/course.hpp>

#include <optional>
#include <span>
#include <string_view>

namespace lipout {

struct BuiltinCourse {
    std::string_view name;
    std::string_view description;  ///< One line.
};

/// The courses that are compiled into the program. The first is the default.
[[nodiscard]] std::span<const BuiltinCourse> builtin_courses();

/// The ground of the range is built in too, but is not among the courses: it has no round to play.
inline constexpr std::string_view range_name = "range";

[[nodiscard]] std::optional<Course> builtin_course(std::string_view name);

}  // namespace lipout
