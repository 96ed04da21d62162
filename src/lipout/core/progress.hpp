#pragma once

#include <functional>
#include <string_view>

namespace lipout {

/// Told how a long job is going, on the job's own thread: what it is doing ("Reading the mesh") and
/// the share done so far, 0 to 1. It cancels the job by throwing. It may be empty.
using Progress = std::function<void(std::string_view stage, double share)>;

inline void report_progress(const Progress& progress, std::string_view stage, double share) {
    if (progress) {
        progress(stage, share);
    }
}

/// The progress of a step that is the stretch [from, to] of `whole`, which must outlive it.
[[nodiscard]] inline Progress stretch_of(const Progress& whole, double from, double to) {
    return [&whole, from, to](std::string_view stage, double share) {
        report_progress(whole, stage, from + (to - from) * share);
    };
}

}  // namespace lipout
