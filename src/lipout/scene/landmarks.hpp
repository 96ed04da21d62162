#pragma once

#include <lipout/view/frame.hpp>

#include <vector>

namespace lipout {

/// A few hot-air balloons, well beyond the `ground` and its reach.
[[nodiscard]] std::vector<Instance> balloons_round(const Box3& ground);

/// A yacht with its waterline at `position`.
[[nodiscard]] Instance yacht_at(Vec3 position, double heading);

}  // namespace lipout
