#pragma once

#include <lipout/course/bake.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// Something that keeps a course from being played as it was meant.
struct CourseFault {
    std::string message;              ///< One line that names the hole: "Hole 3 has no tee".
    std::optional<std::size_t> hole;  ///< Index in `Course::holes`.
    std::optional<Vec2> place;
};

/// Finds holes with no tee or cup; tees and cups off the ground, in water or inside a wall or
/// another solid; and pins on slopes where no ball can rest.
[[nodiscard]] std::vector<CourseFault> check_course(const BakedCourse& baked);

}  // namespace lipout
