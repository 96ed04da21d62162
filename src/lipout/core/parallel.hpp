#pragma once

#include <cstddef>
#include <functional>

namespace lipout {

/// How many threads this process can run at once; at least 1.
[[nodiscard]] int available_threads();

/// Calls `work(i)` once for each i in [0, count), on up to `threads` threads (0: all there are).
/// Returns when all are done. The first exception stops the rest and is thrown again here.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

}  // namespace lipout
