#pragma once

// Long work behind a page that shows its progress and can cancel it:
//
//     open_job("Counting", [](Transport&, const Progress& progress) -> Reply {
//         return [total = count(progress)] { return Requests{Notice{std::to_string(total)}}; };
//     });

#include <lipout/core/progress.hpp>
#include <lipout/shell/request.hpp>

#include <atomic>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

namespace lipout {

/// What a job and those who watch it share, on any threads.
class JobStatus {
public:
    struct Step {
        std::string stage;
        double share = 0.0;  ///< It never falls.
    };

    /// The job's `Progress`. Once it is cancelled this throws an `Error` that is never shown.
    void report(std::string_view stage, double share);

    void cancel() { is_cancelled_ = true; }
    [[nodiscard]] Step step() const;

private:
    std::atomic<bool> is_cancelled_ = false;
    mutable std::mutex mutex_;
    Step step_{"Starting"};  ///< Guarded by `mutex_`.
};

/// It runs in the background, so it must own all that it reads. It returns what the game is to do
/// next, which may use the game's state again.
using JobWork = std::function<Reply(Transport&, const Progress&)>;

/// The page closes when the work ends, and Esc or a click on Cancel cancels the work. If the work
/// throws, the page says why and offers another try.
[[nodiscard]] Request open_job(std::string title, JobWork work);

}  // namespace lipout
