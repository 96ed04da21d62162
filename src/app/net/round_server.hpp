#pragma once

#include <app/net/round_site.hpp>
#include <lipout/net/link.hpp>
#include <lipout/net/round_host.hpp>

#include <chrono>
#include <functional>
#include <string>
#include <vector>

namespace lipout {

/// A `RoundHost` with its sockets, its page, its clock and its journal.
class RoundServer : private SocketListener {
public:
    /// Is given each new state of the round, before anyone hears of it.
    using Save = std::function<void(const Round&)>;

    /// Listens where the journal's settings say. If `is_new`, it starts the file at `journal_path`.
    /// Throws `Error`.
    RoundServer(HostedCourse course, const Journal& journal, std::string journal_path, bool is_new,
                Save save = nullptr);

    /// Does what is ready, waiting up to `seconds` for something to be, and returns the round's
    /// events. Throws `Error` if a move cannot be stored; nobody has then heard of it.
    std::vector<std::string> serve(double seconds);

    /// Sends everyone away, waits up to `seconds` for that to arrive, and removes the journal.
    void end(const std::string& reason, double seconds);

    [[nodiscard]] RoundHost& host() { return host_; }
    [[nodiscard]] const RoundLink& link() const { return link_; }

    /// A sentence on who can reach it.
    [[nodiscard]] std::string reach() const;

private:
    void opened(int socket) override { host_.connect(socket); }
    void received(int socket, std::string_view text) override { host_.receive(socket, text); }
    void closed(int socket) override { host_.disconnect(socket); }

    std::string address_;
    std::string journal_path_;
    Save save_;
    RoundSite site_;
    RoundHost host_;
    WebServer server_;
    RoundLink link_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace lipout
