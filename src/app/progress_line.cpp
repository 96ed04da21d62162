#include <app/progress_line.hpp>

#include <app/console.hpp>

#include <fmt/core.h>

#include <string>

namespace lipout {

ProgressLine::~ProgressLine() {
    if (shown_) {
        show_status("");
    }
}

void ProgressLine::show(std::size_t shots, std::optional<double> share) {
    const Clock::time_point now = Clock::now();
    if (now < due_) {
        return;
    }
    due_ = now + std::chrono::milliseconds{100};
    std::string text = fmt::format("{} shots", shots);
    if (share > 0.0) {
        constexpr std::size_t bar_width = 24;
        const double seconds = std::chrono::duration<double>(now - start_).count();
        text = fmt::format("[{:{}}] {:3.0f}%  {}, {:.0f} s to go",
                           std::string(static_cast<std::size_t>(*share * bar_width), '='),
                           bar_width, *share * 100.0, text, seconds * (1.0 - *share) / *share);
    }
    show_status(text);
    shown_ = true;
}

}  // namespace lipout
