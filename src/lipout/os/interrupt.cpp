#include <lipout/os/interrupt.hpp>

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <string_view>

namespace lipout {
namespace {

// A signal handler can reach only a global. It counts the guards, and has one bit for the signal.
std::atomic<unsigned> interrupt_state{0};
constexpr unsigned interrupted = 1;
constexpr unsigned one_guard = 2;

[[noreturn]] void end_process() {
    // On a terminal, first wipe the progress and the ^C from the line.
    const std::string_view line =
        ::isatty(STDERR_FILENO) != 0 ? "\r\x1B[Klipout: interrupted\n" : "lipout: interrupted\n";
    [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, line.data(), line.size());
    ::_exit(1);
}

void on_interrupt(int /*signal*/) {
    if (interrupt_state.fetch_or(interrupted) == 0) {
        end_process();
    }
}

}  // namespace

void end_cleanly_on_interrupt() {
    std::signal(SIGINT, on_interrupt);
    std::signal(SIGTERM, on_interrupt);
    if (std::signal(SIGHUP, on_interrupt) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);  // As `nohup` asks.
    }
}

Uninterrupted::Uninterrupted() {
    if (interrupt_state.fetch_add(one_guard) == interrupted) {
        end_process();  // Another thread is about to.
    }
}

Uninterrupted::~Uninterrupted() {
    if (interrupt_state.fetch_sub(one_guard) == one_guard + interrupted) {
        end_process();
    }
}

}  // namespace lipout
