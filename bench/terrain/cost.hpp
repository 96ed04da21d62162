#pragma once

#include <functional>

namespace lipout {

struct Cost {
    double seconds = 0.0;    ///< Of processor time, on all threads.
    double megabytes = 0.0;  ///< The most that `new` had handed out at once, beyond the start.
};

/// The least of several runs.
[[nodiscard]] Cost cost_of(int runs, const std::function<void()>& work);

}  // namespace lipout
