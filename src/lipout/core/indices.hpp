#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace lipout {

/// 0, 1, 2 and so on: every index of a list of `count` things.
[[nodiscard]] inline std::vector<int> indices_below(std::size_t count) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

}  // namespace lipout
