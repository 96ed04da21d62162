#pragma once

#include <support/files.hpp>

#include <sys/types.h>

#include <csignal>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

struct Finished {
    int status = 0;  ///< The exit status, or 128 plus the signal that ended the process.
    std::string out;
    std::string err;
};

/// A child process with no display, no sound, and a folder of its own as its home and working
/// directory. It is killed when this object goes.
class Process {
public:
    /// `environment` holds NAME=value entries that add to or replace those defaults.
    explicit Process(const std::vector<std::string>& command,
                     const std::vector<std::string>& environment = {}, std::string_view input = "");
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] std::string out() const;          ///< Standard output so far.
    [[nodiscard]] std::string err() const;          ///< Standard error so far.
    [[nodiscard]] pid_t id() const { return id_; }  ///< On Windows, its handle.
    [[nodiscard]] long peak_kilobytes() const;      ///< Of memory, so far.

    Finished wait();
    Finished stop(int signal = SIGTERM);  ///< On Windows, always by Ctrl-C.
    void kill();

private:
    TemporaryFolder home_;
    pid_t id_ = 0;
};

/// Polls until `done`, for a time that only a hung program would use up.
[[nodiscard]] bool eventually(const std::function<bool()>& done);

[[nodiscard]] std::string lipout_executable();

/// Runs `lipout` to its end.
Finished run_lipout(std::vector<std::string> arguments, std::string_view input = "");

}  // namespace lipout
