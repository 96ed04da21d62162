#pragma once

#include <lipout/screens/new_course/shelving.hpp>

namespace lipout {

/// Opens the page on which a place is typed or pasted, and from which a real course is fetched.
[[nodiscard]] Request open_add_course(const Shelving& shelving);

}  // namespace lipout
