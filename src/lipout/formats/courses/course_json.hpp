#pragma once

#include <lipout/course/course.hpp>
#include <lipout/formats/text/json.hpp>

#include <bit>
#include <string_view>

namespace lipout {

// Heights, vertices and indices are stored as the bytes that they have in memory.
static_assert(std::endian::native == std::endian::little && sizeof(Vertex) == 36);

/// Throws `Error`, naming `file` and the way to the value at fault.
[[nodiscard]] Course course_from_json(const Json& document, std::string_view file);

[[nodiscard]] Json json_from_course(const Course& course);

}  // namespace lipout
