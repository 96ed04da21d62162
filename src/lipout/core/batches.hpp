#pragma once

#include <lipout/core/parallel.hpp>
#include <lipout/core/progress.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string_view>

namespace lipout {

/// `parallel_for`, which stops to report after every `jobs_a_thread` jobs for each thread.
inline void in_batches(std::size_t count, int threads, std::size_t jobs_a_thread,
                       std::string_view stage, const Progress& progress,
                       const std::function<void(std::size_t)>& work) {
    const std::size_t batch =
        jobs_a_thread * static_cast<std::size_t>(threads == 0 ? available_threads() : threads);
    for (std::size_t first = 0; first < count; first += batch) {
        report_progress(progress, stage, static_cast<double>(first) / static_cast<double>(count));
        parallel_for(std::min(batch, count - first), threads,
                     [&](std::size_t i) { work(first + i); });
    }
}

}  // namespace lipout
