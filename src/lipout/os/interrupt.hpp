#pragma once

namespace lipout {

/// From now on Ctrl-C, `kill` and a closed terminal end the process with one line and status 1, as
/// soon as no `Uninterrupted` exists.
void end_cleanly_on_interrupt();

/// From now on such an interrupt only makes `stop_asked` true, for a command that runs until it is
/// told to stop. A second one, or ten seconds, then end the process as above.
void take_interrupt_as_request();
[[nodiscard]] bool stop_asked();

/// Ends the process in the same way, but for a `reason` of its own, which must be a literal. It is
/// for where nothing can be thrown: `exit` would destroy what other threads are using.
[[noreturn]] void end_cleanly(const char* reason);

/// Puts off that end while it exists, so that a file is not left half written. Any thread may make
/// one. Nothing in its scope may wait for another process.
class Uninterrupted {
public:
    Uninterrupted();
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
    ~Uninterrupted();
};

}  // namespace lipout
