#pragma once

#include <app/command.hpp>
#include <lipout/formats/monitor/conversation.hpp>
#include <lipout/os/tcp_hub.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

[[nodiscard]] double steady_seconds();

/// Where monitors are to be met.
struct MonitorPlaces {
    std::optional<HostAndPort> listen;
    std::optional<HostAndPort> connect;  ///< To one that is the server. It is never written to.

    bool operator==(const MonitorPlaces&) const = default;
};

/// Throws `UsageError` unless the word of `--connect` is HOST:PORT.
[[nodiscard]] std::optional<HostAndPort> read_connect(const Arguments& arguments);

/// Tells the terminal of them. `endpoint` is the server's, which has the port that it was given.
void report_places(const MonitorPlaces& places, const std::string& endpoint);

/// The simulator's end of Open Connect: a conversation with each monitor. For one thread.
class MonitorServer {
public:
    /// One more takes the place of the client that is least likely to be a live monitor, so a
    /// connector can always come back.
    static constexpr std::size_t most_clients = 16;

    /// Reading slows to keep below both rates, so nothing is lost.
    static constexpr double most_messages_a_second = 5'000.0;
    static constexpr double most_bytes_a_second = 8e6;

    /// Throws `Error`, as `TcpHub` does.
    explicit MonitorServer(const MonitorPlaces& places);

    /// Where it listens; empty if it does not.
    [[nodiscard]] const std::string& endpoint() const { return endpoint_; }
    [[nodiscard]] const std::string& dialling_trouble() const { return socket_.dialling_trouble(); }

    /// The name of each that is connected; empty for one that has given none.
    [[nodiscard]] std::vector<std::string> devices() const;

    /// Writes what is due, then waits up to `seconds` for messages and answers them.
    [[nodiscard]] std::vector<Heard> listen(double seconds);

    /// Tells every client, and each that connects later, who is to play and whether they may.
    void announce(const MonitorPlayer& player, bool ready);
    void announce_round_ended();

    [[nodiscard]] std::size_t client_count() const { return clients_.size(); }

private:
    struct Client {
        MonitorConversation conversation;
        bool sending = true;      ///< Once it is not, it stays only for its last answers.
        bool understood = false;  ///< It has sent a good message.
        double last_heard = 0.0;  ///< Seconds on the steady clock, as all times here are.
        bool is_dialled = false;
        std::string device;
    };

    void welcome(const TcpEvent& event, double now);
    void receive(Client& client, std::string_view bytes, double now, std::vector<Heard>& heard);

    /// Returns when there will be more to write.
    double write_due();

    TcpHub socket_;
    std::string endpoint_;
    std::map<std::uint64_t, Client> clients_;
    std::optional<MonitorPlayer> player_;
    double next_read_ = 0.0;
};

/// Lets a few lines through at once and then one every few seconds, so that a flood of faults
/// cannot fill a log or a pipe.
class ReportThrottle {
public:
    explicit ReportThrottle(double burst) : burst_(burst), allowance_(burst) {}

    [[nodiscard]] bool allows();

private:
    double burst_;
    double allowance_;
    double last_asked_ = 0.0;
};

}  // namespace lipout
