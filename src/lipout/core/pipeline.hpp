#pragma once

#include <lipout/core/parallel.hpp>

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

namespace lipout {

/// Works through a stream of jobs on several threads, and hands the results on in order. Only a few
/// jobs a thread are under way at once, so memory does not grow with the stream.
template <typename Job, typename Result>
class Pipeline {
public:
    struct Stages {
        std::function<std::optional<Job>()> take;  ///< One thread at a time; nothing at the end.
        std::function<Result(const Job&)> work;    ///< On every thread at once.
        std::function<void(const Result&)> give;   ///< One thread at a time.
    };

    /// `threads` 0 means every core. An exception from any stage ends the run and is thrown again;
    /// the results of all earlier jobs are given first.
    static void run(int threads, Stages stages) {
        const std::size_t workers = threads > 0 ? threads : available_threads();
        Pipeline pipeline(std::move(stages), jobs_per_thread * workers);
        parallel_for(workers, threads, [&](std::size_t) { pipeline.serve(); });
    }

private:
    static constexpr std::size_t jobs_per_thread = 8;

    Pipeline(Stages stages, std::size_t window) : stages_(std::move(stages)), window_(window) {}

    void serve() {
        try {
            while (const std::optional<std::pair<std::size_t, Job>> job = take()) {
                give(job->first, stages_.work(job->second));
            }
        } catch (...) {
            stop();
            throw;
        }
    }

    std::optional<std::pair<std::size_t, Job>> take() {
        const std::scoped_lock taking(taking_);
        if (!wait_for_room()) {
            return std::nullopt;
        }
        try {
            if (std::optional<Job> job = stages_.take()) {
                return std::pair(taken_++, std::move(*job));
            }
        } catch (...) {
            stop();  // Before another thread can take the job after the one that failed.
            throw;
        }
        stop();
        return std::nullopt;
    }

    bool wait_for_room() {
        std::unique_lock giving(giving_);
        room_.wait(giving, [this] { return stopped_ || taken_ - given_ < window_; });
        return !stopped_;
    }

    void give(std::size_t number, Result result) {
        const std::scoped_lock giving(giving_);
        finished_.emplace(number, std::move(result));
        while (const auto due = finished_.extract(given_)) {
            stages_.give(due.mapped());
            ++given_;
        }
        room_.notify_one();
    }

    void stop() {
        const std::scoped_lock giving(giving_);
        stopped_ = true;
        room_.notify_one();
    }

    Stages stages_;
    std::size_t window_;

    // Two locks, so that results still go out while `take` waits for input.
    std::mutex taking_;
    std::size_t taken_ = 0;

    std::mutex giving_;
    std::condition_variable room_;
    std::map<std::size_t, Result> finished_;
    std::size_t given_ = 0;
    bool stopped_ = false;
};

}  // namespace lipout
