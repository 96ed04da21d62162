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
};

struct WebResponse {
    int status = 200;
    std::string_view type = "text/plain; charset=utf-8";
    std::string body;
};

/// HTTP for the game's own pages, on one thread. It tells a browser to load nothing from elsewhere
/// and to pass no address on. No client can make it wait.
class WebServer {
public:
    using Handler = std::function<WebResponse(const WebRequest&)>;

    static constexpr std::size_t most_connections =
        64;                                          ///< One more takes the place of the idlest.
    static constexpr std::size_t most_bytes = 8192;  ///< Of a request's header, and of its body.
    static constexpr int patience_seconds = 15;      ///< For a request and its response.

    /// Port 0 takes any that is free. Throws `Error`.
    WebServer(const HostAndPort& place, Handler handler);
    WebServer(const WebServer&) = delete;
    WebServer& operator=(const WebServer&) = delete;
    ~WebServer();

    [[nodiscard]] int port() const;

    /// Does a little of what is ready, waiting up to `seconds` for something to be.
    void serve(double seconds);

private:
    struct Sockets;
    std::unique_ptr<Sockets> sockets_;
};

}  // namespace lipout
