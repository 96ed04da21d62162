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
std::atomic<const char*> reason_to_end{"interrupted"};
std::atomic<bool> is_stop_asked{false};

[[noreturn]] void end_process() {
    // On a terminal, first wipe the progress and the ^C from the line.
    const char* const start = ::isatty(STDERR_FILENO) != 0 ? "\r\x1B[Klipout: " : "lipout: ";
    for (const std::string_view part : {start, reason_to_end.load(), "\n"}) {
        [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, part.data(), part.size());
    }
    ::_exit(1);
}

[[noreturn]] void wait_for_the_end() {
    while (true) {
        ::pause();
    }
}

void on_interrupt(int /*signal*/) {
    if (interrupt_state.fetch_or(interrupted) == 0) {
        end_process();
    }
}

void on_request_to_stop(int signal) {
    constexpr unsigned patience = 10;  // Seconds; the command may be stuck on a full pipe.
    if (is_stop_asked.exchange(true)) {
        on_interrupt(signal);
    }
    ::alarm(patience);
}

void handle_interrupts(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
    if (std::signal(SIGHUP, handler) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);  // As `nohup` asks.
    }
}

}  // namespace

void end_cleanly_on_interrupt() {
    handle_interrupts(on_interrupt);
}

void take_interrupt_as_request() {
    std::signal(SIGALRM, on_interrupt);
    handle_interrupts(on_request_to_stop);
}

bool stop_asked() {
    return is_stop_asked;
}

void end_cleanly(const char* reason) {
    reason_to_end = reason;
    on_interrupt(0);
    wait_for_the_end();  // The last `Uninterrupted` brings it.
}

Uninterrupted::Uninterrupted() {
    if (interrupt_state.fetch_add(one_guard) == interrupted) {
        wait_for_the_end();  // Another thread is ending it.
    }
}

Uninterrupted::~Uninterrupted() {
    if (interrupt_state.fetch_sub(one_guard) == one_guard + interrupted) {
        end_process();
    }
}

}  // namespace lipout
