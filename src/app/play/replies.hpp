#pragma once

#include <app/console.hpp>

#include <lipout/shell/reply.hpp>

#include <chrono>
#include <exception>
#include <functional>
#include <future>
#include <vector>

namespace lipout {

/// The result of `work`. A failure is told on standard error too, unless a file is only missing.
template <typename Value>
[[nodiscard]] Result<Value> reported(const std::function<Value()>& work) {
    return Result<Value>([&work] {
        try {
            return work();
        } catch (const MissingFileError&) {
            throw;
        } catch (const std::exception& problem) {
            report(problem.what());
            throw;
        }
    });
}

/// Moves the reply of `work` to `replies` if it has ended, and returns whether it has.
inline bool take_if_ready(std::future<Reply>& work, std::vector<Reply>& replies) {
    const bool is_ready = work.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    if (is_ready) {
        replies.push_back(work.get());
    }
    return is_ready;
}

}  // namespace lipout
