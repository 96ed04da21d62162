#pragma once

#include <lipout/game/game.hpp>
#include <lipout/shell/executor.hpp>

#include <memory>
#include <optional>
#include <string>

namespace lipout {

/// The game's end of the phone remote: a page, what it shows, and the commands that it sends, all
/// under a path that cannot be guessed.
class RemoteLink {
public:
    /// With a `port` it is on from the start, at `bind` or else for this computer alone. Throws as
    /// `turn` does.
    RemoteLink(std::optional<std::string> bind, std::optional<int> port, Executor& executor);
    RemoteLink(const RemoteLink&) = delete;
    RemoteLink& operator=(const RemoteLink&) = delete;
    ~RemoteLink();

    /// On, it listens at `bind` or else on the local network, with a new secret. Throws `Error`.
    void turn(bool on);

    void show(const ShowOnRemote& view);

    /// Adds the commands and the remote's state.
    void poll(FromHost& host);

private:
    class Site;

    void open(const std::string& address);

    Executor& executor_;
    std::optional<std::string> bind_;
    int port_;
    std::unique_ptr<Site> site_;
    RemoteStatus status_;
};

}  // namespace lipout
