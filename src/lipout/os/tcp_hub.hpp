#pragma once

#include <lipout/text/address.hpp>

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
    bool is_dialled = false;  ///< With `connected`: it is the server that `dial` named.
};

/// TCP connections that were accepted or dialled, for one thread. Only `wait` ever blocks.
class TcpHub {
public:
    TcpHub();
    TcpHub(const TcpHub&) = delete;
    TcpHub& operator=(const TcpHub&) = delete;
    ~TcpHub();

    /// `address` is IPv4 or IPv6, in digits; port 0 takes any that is free. Returns both, as in
    /// "127.0.0.1:921". Throws `Error`, with the remedy for a busy or privileged port.
    std::string listen(std::string_view address, int port);

    /// Connects in the background, and again a second after each failure and each `close`.
    void dial(const HostAndPort& server);

    /// Why the last try to connect failed; empty while it stands.
    [[nodiscard]] const std::string& dialling_trouble() const;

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
