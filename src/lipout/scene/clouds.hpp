#pragma once

#include <lipout/view/frame.hpp>

namespace lipout {

/// A few fair-weather clouds round the eye, further off than any hill. They drift with the `clock`,
/// in seconds.
[[nodiscard]] Instance clouds_about(Vec3 eye, double clock);

}  // namespace lipout
