#pragma once

#include <lipout/context/loaded_course.hpp>

namespace lipout {

/// The picture behind a menu: slowly round each green in turn.
[[nodiscard]] Frame backdrop(const LoadedCourse& loaded, Vec2 viewport, double seconds,
                             Quality quality);

}  // namespace lipout
