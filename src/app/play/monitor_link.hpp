#pragma once

#include <app/monitor_server.hpp>
#include <lipout/game/game.hpp>
#include <lipout/shell/executor.hpp>

#include <optional>
#include <string>

namespace lipout {

/// What the command line says. Each part overrules the settings for as long as the game runs.
struct MonitorOptions {
    std::optional<std::string> bind;
    std::optional<int> listen;
    std::optional<HostAndPort> connect;
};

/// The game's end of the link to launch monitors.
class MonitorLink {
public:
    /// Throws `Error` if it cannot listen where the `options` say.
    MonitorLink(MonitorOptions options, Executor& executor);
    MonitorLink(const MonitorLink&) = delete;
    MonitorLink& operator=(const MonitorLink&) = delete;
    ~MonitorLink();

    void tell(const TellMonitor& request);

    /// Follows the `settings`, and adds the shots, the link's state and notices of what was
    /// refused.
    void poll(const Settings& settings, FromHost& host);

private:
    class Listener;

    [[nodiscard]] MonitorPlaces places_for(const Settings& settings) const;
    void open();
    [[nodiscard]] bool is_from_wrong_device(const MonitorMessage& shot,
                                            const std::string& putting_device) const;

    Executor& executor_;
    MonitorOptions options_;
    MonitorPlaces places_;
    std::optional<MonitorPlayer> player_;
    std::unique_ptr<Listener> listener_;
    LinkStatus status_;
    std::optional<std::string> last_device_;  ///< Whose shot was the last to be passed on.
};

}  // namespace lipout
