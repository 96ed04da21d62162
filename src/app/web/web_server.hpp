#pragma once

#include <lipout/text/address.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace lipout {

struct WebRequest {
    bool is_post = false;  ///< Otherwise it is a GET.
    std::string path;      ///< Without its query.
    std::string body;
    bool wants_socket = false;  ///< To grant that, answer with status 101.
};

struct WebResponse {
    int status = 200;
    std::string_view type = "text/plain; charset=utf-8";
    std::string body;

    /// Of a secret. Each holds back all requests from its address by a second more, up to five.
    bool is_wrong_guess = false;
    bool may_run_wasm = false;  ///< A page or a worker may compile WebAssembly, but still no text.
};

/// Hears of a server's WebSockets, during `serve`. No number is used twice.
class SocketListener {
public:
    virtual ~SocketListener() = default;
    virtual void opened(int socket) = 0;
    virtual void received(int socket, std::string_view text) = 0;
    virtual void closed(int socket) = 0;
};

/// HTTP and WebSocket for the game's own pages, on one thread. It tells a browser to load nothing
/// from elsewhere and to pass no address on. No client can make it wait.
class WebServer {
public:
    using Handler = std::function<WebResponse(const WebRequest&)>;

    static constexpr std::size_t most_connections =
        64;                                          ///< One more takes the place of the idlest.
    static constexpr std::size_t most_bytes = 8192;  ///< Of a request's header, and of its body.
    static constexpr int patience_seconds = 15;      ///< For a request and its response.
    static constexpr std::size_t least_bytes_a_second = 50'000;  ///< Of a body too long for that.

    static constexpr std::size_t most_sockets = 192;  ///< Beside those connections.

    /// Port 0 takes any that is free. With no `listener`, there are no sockets. Each is read at
    /// most fifty times a second, and is closed if it leaves a megabyte unread. Throws `Error`.
    WebServer(const HostAndPort& place, Handler handler, SocketListener* listener = nullptr,
              std::size_t longest_message = 0);
    WebServer(const WebServer&) = delete;
    WebServer& operator=(const WebServer&) = delete;
    ~WebServer();

    [[nodiscard]] int port() const;

    /// Does a little of what is ready, waiting up to `seconds` for something to be.
    void serve(double seconds);

    // These do nothing if the socket has closed.
    void send(int socket, std::string text);
    void hang_up(int socket);  ///< Once all that was sent has gone.

    [[nodiscard]] std::size_t socket_count() const;

private:
    struct Sockets;
    std::unique_ptr<Sockets> sockets_;
};

}  // namespace lipout
