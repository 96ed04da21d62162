#include <lipout/os/interrupt.hpp>

#include <lipout/os/descriptor.hpp>
#include <lipout/os/windows/system.hpp>

#include <atomic>
#include <cstdio>
#include <string>

namespace lipout {
namespace {

// Windows calls a console's handler on a thread of its own, which may wait.
std::atomic<int> guard_count{0};
constexpr int is_ending = -1;  ///< In place of the count.
std::atomic<bool> is_stop_asked{false};
std::atomic<bool> takes_requests{false};
std::atomic<bool> is_interrupted{false};
std::atomic<const char*> reason_to_end{"interrupted"};

[[noreturn]] void wait_for_the_end() {
    while (true) {
        ::Sleep(INFINITE);
    }
}

void end_unless_guarded() {
    if (int none = 0; !guard_count.compare_exchange_strong(none, is_ending)) {
        return;
    }
    // On a terminal, first wipe the progress and the ^C from the line.
    const int errors = ::_fileno(stderr);
    const std::string line = std::string(is_terminal(errors) ? "\r\x1B[Klipout: " : "lipout: ") +
                             reason_to_end.load() + '\n';
    DWORD written = 0;
    ::WriteFile(handle_of(errors), line.data(), static_cast<DWORD>(line.size()), &written, nullptr);
    ::TerminateProcess(::GetCurrentProcess(), 1);
}

/// It never returns, for Windows would then end a process whose console was closed at once.
BOOL WINAPI on_console_event(DWORD /*event*/) {
    constexpr DWORD patience = 10'000;  // Milliseconds; the command may be stuck on a full pipe.
    if (takes_requests && !is_stop_asked.exchange(true)) {
        ::Sleep(patience);
    }
    end_cleanly("interrupted");
}

}  // namespace

void end_cleanly_on_interrupt() {
    ::SetConsoleCtrlHandler(on_console_event, TRUE);
}

void take_interrupt_as_request() {
    takes_requests = true;
    end_cleanly_on_interrupt();
}

bool stop_asked() {
    return is_stop_asked;
}

void end_cleanly(const char* reason) {
    reason_to_end = reason;
    is_interrupted = true;
    end_unless_guarded();
    wait_for_the_end();  // The last `Uninterrupted` brings it.
}

Uninterrupted::Uninterrupted() {
    int count = guard_count;
    do {
        if (count == is_ending) {
            wait_for_the_end();
        }
    } while (!guard_count.compare_exchange_weak(count, count + 1));
}

Uninterrupted::~Uninterrupted() {
    if (--guard_count == 0 && is_interrupted) {
        end_unless_guarded();
    }
}

}  // namespace lipout
