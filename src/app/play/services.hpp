#pragma once

#include <lipout/game/game.hpp>
#include <lipout/shell/executor.hpp>

#include <memory>
#include <string>

namespace lipout {

struct HostOptions;

/// What the program and the browser do differently. Each has its own of these, and leaves undone
/// what the game does not ask of it: see `Context::in_browser`.
class HostServices {
public:
    virtual ~HostServices() = default;

    // These two run on the executor.
    [[nodiscard]] virtual Reply run(const RunJob& job) = 0;
    [[nodiscard]] virtual std::shared_ptr<Connection> connect(const Meeting& meeting) = 0;

    virtual void tell(const TellMonitor& /*request*/) {}
    virtual void switch_remote(bool /*on*/) {}
    virtual void show(const ShowOnRemote& /*view*/) {}
    virtual void upload(const UploadFile& /*request*/) {}
    virtual void download(const std::string& /*path*/) {}

    /// Adds what has come in since the last tick.
    virtual void poll(const Settings& settings, FromHost& host) = 0;
};

/// With launch monitors, the phone remote, hosting and fetching. Throws `Error` if it cannot listen
/// where it is told to.
[[nodiscard]] std::unique_ptr<HostServices> desktop_services(const HostOptions& options,
                                                             Executor& executor);

}  // namespace lipout
