#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

namespace lipout {

/// Shows how far a long batch has come, on standard error if that is a terminal. It appears only
/// after half a second, and leaves nothing behind.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// `share` of the whole is from 0 to 1, if it is known. Call it from one thread at a time.
    void show(std::size_t shots, std::optional<double> share = std::nullopt);

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point start_ = Clock::now();
    Clock::time_point due_ = start_ + std::chrono::milliseconds{500};
    bool shown_ = false;
};

}  // namespace lipout
