#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

inline constexpr std::string_view loopback_address = "127.0.0.1";

struct TcpEvent {
    enum class Kind : std::uint8_t {
        connected,
        received,
        ended,  ///< The client will send no more. It may still read, until `close`.
    };

    Kind kind = Kind::connected;
    std::uint64_t client = 0;  ///< Never used twice.
    std::string bytes;
};

/// A listening socket and its clients, for one thread. Only `wait` ever blocks.
class TcpServer {
public:
    /// `address` is IPv4 or IPv6, in digits; port 0 takes any that is free. Throws `Error`, with
    /// the remedy for a busy or privileged port.
    TcpServer(std::string_view address, int port);
    TcpServer(const TcpServer&) = delete;
    TcpServer& operator=(const TcpServer&) = delete;
    ~TcpServer();

    [[nodiscard]] int port() const;
    [[nodiscard]] std::string endpoint() const;  ///< "127.0.0.1:921"

    /// What has happened, waiting up to `seconds` for something to. One call takes at most one new
    /// client and one short read from each, so none crowds out another; the rest waits in the
    /// kernel, which slows the sender.
    [[nodiscard]] std::vector<TcpEvent> wait(double seconds);

    /// False while earlier bytes are held up by a client that does not read.
    [[nodiscard]] bool can_send(std::uint64_t client);

    /// Writes at once, with no coalescing. Bytes for a client that has gone are dropped.
    void send(std::uint64_t client, std::string_view bytes);

    void close(std::uint64_t client);

private:
    struct Sockets;
    std::unique_ptr<Sockets> sockets_;
};

}  // namespace lipout
