#pragma once

#include <lipout/formats/monitor/message.hpp>
#include <lipout/game/game.hpp>
#include <lipout/shell/executor.hpp>

#include <memory>
#include <optional>
#include <string>

namespace lipout {

/// The game's end of the link to a launch monitor. Where there are threads the server has one, so a
/// client cannot hold up a frame, nor a slow frame an answer.
class MonitorLink {
public:
    /// Listens on `port`, if given, for as long as the game runs; otherwise when and where the
    /// settings say. Throws `Error` if it cannot listen on that `port`.
    MonitorLink(std::string address, std::optional<int> port, Executor& executor);
    MonitorLink(const MonitorLink&) = delete;
    MonitorLink& operator=(const MonitorLink&) = delete;
    ~MonitorLink();

    void tell(const TellMonitor& request);

    /// Follows the `settings`, and adds the shots, the link's state and notices of what was
    /// refused.
    void poll(const Settings& settings, FromHost& host);

private:
    class Listener;

    void listen(int port);

    Executor& executor_;
    std::string address_;
    std::optional<int> asked_port_;     ///< By the command line.
    std::optional<int> settings_port_;  ///< As last seen; empty while they say not to listen.
    std::optional<MonitorPlayer> player_;
    std::unique_ptr<Listener> listener_;
    LinkStatus status_;
};

}  // namespace lipout
