#pragma once

#include <lipout/game/request.hpp>

#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <utility>

namespace lipout {

/// A value that is worked out between frames. The work must own, or share, all that it reads.
template <typename T>
class Background {
public:
    /// The request that runs `work`. The result of any earlier work is forgotten.
    template <typename Work>
    [[nodiscard]] Request start(Work work) {
        auto task = std::make_shared<std::packaged_task<T()>>(std::move(work));
        result_ = task->get_future();
        return Compute{[task] { (*task)(); }};
    }

    [[nodiscard]] bool busy() const { return result_.valid(); }

    /// The result, once, when it is there. Throws what the work threw.
    [[nodiscard]] std::optional<T> take() {
        if (!busy() || result_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
            return std::nullopt;
        }
        return result_.get();
    }

    void forget() { result_ = {}; }

private:
    std::future<T> result_;
};

}  // namespace lipout
