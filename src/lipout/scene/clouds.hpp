#pragma once

#include <lipout/view/frame.hpp>

namespace lipout {

/// A few fair-weather clouds round the eye, further off than any hill.
[[nodiscard]] Instance clouds_about(Vec3 eye, double clock);

}  // namespace lipout
