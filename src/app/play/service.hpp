#pragma once

#include <lipout/shell/executor.hpp>

#include <atomic>
#include <functional>
#include <future>
#include <utility>

namespace lipout {

/// Keeps a server at work: on a thread of its own where the executor has threads, so that a client
/// cannot hold up a frame, and otherwise for a moment at each `poll`. Declare it after all that the
/// work uses.
class Service {
public:
    /// `work` may wait for so many seconds, and returns false to end.
    Service(Executor& executor, std::function<bool(double most_seconds)> work)
        : work_(std::move(work)) {
        if (executor.has_threads()) {
            job_ = executor.run([this] {
                constexpr double longest_delay = 0.05;
                while (!stops_ && work_(longest_delay)) {
                }
                return Reply{};
            });
        }
    }

    ~Service() {
        stops_ = true;
        if (job_.valid()) {
            job_.wait();
        }
    }

    void poll() {
        if (!job_.valid()) {
            work_(0.0);
        }
    }

private:
    std::function<bool(double)> work_;
    std::atomic<bool> stops_ = false;
    std::future<Reply> job_;
};

}  // namespace lipout
