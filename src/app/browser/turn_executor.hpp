#pragma once

#include <lipout/shell/executor.hpp>
#include <lipout/shell/job.hpp>

#include <cstddef>
#include <list>
#include <memory>

namespace lipout {

/// Runs work on the game's own thread, a few milliseconds at a time between its frames. Each piece
/// has a stack of its own, and is suspended at a `pause_point` by assets/web/turns.js. In a browser
/// that cannot suspend WebAssembly, each runs to its end instead. There is one of these.
class TurnExecutor : public Executor {
public:
    struct Task {
        std::packaged_task<Reply()> work;
        std::unique_ptr<std::byte[]> stack;
        bool has_ended = false;
    };

    TurnExecutor();

    [[nodiscard]] std::future<Reply> run(std::function<Reply()> work) override;
    [[nodiscard]] bool has_threads() const override { return false; }

    /// Where work cannot be suspended, the page shows this job's progress in the game's stead.
    static void follow(std::weak_ptr<JobStatus> job);

private:
    std::list<Task> tasks_;
};

}  // namespace lipout
