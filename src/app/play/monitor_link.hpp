#pragma once

#include <lipout/formats/monitor/message.hpp>
#include <lipout/game/game.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// The game's end of the link to a launch monitor. The server has a thread of its own, so a client
/// cannot hold up a frame, nor a slow frame an answer.
class MonitorLink {
public:
    /// Listens on `port`, if given, for as long as the game runs; otherwise when and where the
    /// settings say. Throws `Error` if it cannot listen on that `port`.
    MonitorLink(std::string address, std::optional<int> port);
    MonitorLink(const MonitorLink&) = delete;
    MonitorLink& operator=(const MonitorLink&) = delete;
    ~MonitorLink();

    void tell(const TellMonitor& request, const Settings& settings);

    /// Follows the game's settings, sets its light, posts what was refused, and returns the shots.
    [[nodiscard]] std::vector<News> take_news(Game& game);

private:
    class Listener;

    void listen(int port);
    void follow_settings(Game& game);

    std::string address_;
    std::optional<int> asked_port_;     ///< By the command line.
    std::optional<int> settings_port_;  ///< As last seen; empty while they say not to listen.
    std::optional<MonitorPlayer> player_;
    std::unique_ptr<Listener> listener_;
};

}  // namespace lipout
