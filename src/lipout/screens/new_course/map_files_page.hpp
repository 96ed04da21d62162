#pragma once

#include <lipout/screens/new_course/shelving.hpp>

namespace lipout {

/// Opens the page on which a map and its elevation are chosen as files, and made a course.
[[nodiscard]] Request open_map_files(const Shelving& shelving);

}  // namespace lipout
