#pragma once

#include <lipout/shell/reply.hpp>

#include <functional>
#include <future>

namespace lipout {

/// Where slow work runs. The host supplies one, and it need have no threads.
class Executor {
public:
    virtual ~Executor() = default;

    /// With no threads, it does the `work` on the caller's before it returns.
    [[nodiscard]] virtual std::future<Reply> run(std::function<Reply()> work) = 0;
    [[nodiscard]] virtual bool has_threads() const = 0;
};

/// A thread for each job. The future waits for it as it goes.
class ThreadExecutor : public Executor {
public:
    [[nodiscard]] std::future<Reply> run(std::function<Reply()> work) override {
        return std::async(std::launch::async, std::move(work));
    }
    [[nodiscard]] bool has_threads() const override { return true; }
};

}  // namespace lipout
