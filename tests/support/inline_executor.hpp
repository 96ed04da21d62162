#pragma once

#include <lipout/shell/executor.hpp>

namespace lipout {

/// That of a host with no threads, such as a browser.
class InlineExecutor : public Executor {
public:
    [[nodiscard]] std::future<Reply> run(std::function<Reply()> work) override {
        std::promise<Reply> done;
        done.set_value(work());
        return done.get_future();
    }
    [[nodiscard]] bool has_threads() const override { return false; }
};

}  // namespace lipout
