#include <app/web/web_server.hpp>

#include <app/web/web_socket.hpp>
#include <lipout/core/error.hpp>
#include <lipout/os/network.hpp>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace lipout {
namespace {

namespace http = boost::beast::http;
using WebTcp = boost::asio::ip::tcp;
using Problem = boost::system::error_code;
using WebClock = std::chrono::steady_clock;
using ServerSocket = WebSocket<boost::beast::tcp_stream>;

/// Makes an address that has guessed wrongly wait, whatever it asks next. Otherwise a quick answer
/// would tell a right guess at once, and nobody need wait for the others.
class GuessBrake {
public:
    [[nodiscard]] WebClock::time_point free_at(const boost::asio::ip::address& address) const {
        const auto found = until_.find(address);
        return found == until_.end() ? WebClock::time_point{} : found->second;
    }

    void note_wrong_guess(const boost::asio::ip::address& address) {
        const WebClock::time_point now = WebClock::now();
        std::erase_if(until_, [now](const auto& entry) { return entry.second < now; });
        const WebClock::time_point from = std::max(free_at(address), now);
        until_[address] = std::min(from + std::chrono::seconds{1}, now + std::chrono::seconds{5});
    }

private:
    std::map<boost::asio::ip::address, WebClock::time_point> until_;
};

/// The WebSockets of a server.
struct SocketTable {
    SocketListener* listener = nullptr;
    SocketLimits limits{.pause = std::chrono::milliseconds{20}};
    std::map<int, std::shared_ptr<ServerSocket>> open;
    int last_number = 0;

    [[nodiscard]] bool has_room() const {
        return listener != nullptr && open.size() < WebServer::most_sockets;
    }

    void accept(WebTcp::socket tcp, const http::request<http::string_body>& request) {
        Problem ignored;
        tcp.set_option(WebTcp::no_delay(true), ignored);
        const int number = ++last_number;
        const auto socket = open[number] = std::make_shared<ServerSocket>(limits, std::move(tcp));
        socket->on_message = [this, number](const std::string& text) {
            listener->received(number, text);
        };
        socket->on_close = [this, number](Problem /*why*/) {
            open.erase(number);
            listener->closed(number);
        };
        socket->stream.async_accept(request, [this, number, socket](Problem problem) {
            if (problem) {
                open.erase(number);
                return;
            }
            listener->opened(number);
            socket->read();
        });
    }
};

/// What a server's connections share.
struct WebDesk {
    WebServer::Handler handler;
    GuessBrake brake;
    SocketTable sockets;
};

/// It lives for as long as a read or a write of its is pending.
struct WebConnection : std::enable_shared_from_this<WebConnection> {
    WebConnection(WebTcp::socket socket, WebDesk& shared)
        : stream(std::move(socket)), desk(shared), pause(stream.get_executor()) {
        Problem gone;
        address = stream.socket().remote_endpoint(gone).address();
    }

    /// Calls `step` once this address may go on.
    void when_free(void (WebConnection::*step)()) {
        pause.expires_at(desk.brake.free_at(address));
        pause.async_wait([self = shared_from_this(), step](Problem cancelled) {
            if (!cancelled) {
                (*self.*step)();
            }
        });
    }

    void read() {
        last_active = std::chrono::steady_clock::now();
        stream.expires_after(std::chrono::seconds{WebServer::patience_seconds});
        parser.emplace();
        parser->header_limit(WebServer::most_bytes);
        parser->body_limit(WebServer::most_bytes);
        http::async_read(stream, buffer, *parser,
                         [self = shared_from_this()](Problem problem, std::size_t) {
                             if (!problem) {
                                 self->when_free(&WebConnection::answer_request);
                             }
                         });
    }

    void answer_request() {
        const http::request<http::string_body>& request = parser->get();
        const std::string target(request.target());
        const bool is_post = request.method() == http::verb::post;
        WebResponse answer =
            is_post || request.method() == http::verb::get
                ? desk.handler({is_post, target.substr(0, target.find('?')), request.body(),
                                boost::beast::websocket::is_upgrade(request)})
                : WebResponse{.status = 405};
        if (answer.status == 101 && desk.sockets.has_room()) {
            desk.sockets.accept(stream.release_socket(), request);
            return;
        }
        answer.status = answer.status == 101 ? 503 : answer.status;
        response = {static_cast<http::status>(answer.status), request.version(),
                    std::move(answer.body)};
        response.set(http::field::content_type, std::string(answer.type));
        response.set(http::field::cache_control, "no-store");
        response.set(
            "Content-Security-Policy",
            std::string("default-src 'self'; img-src 'self' data:; frame-ancestors 'none'") +
                (answer.may_run_wasm ? "; script-src 'self' 'wasm-unsafe-eval'" : ""));
        response.set("Referrer-Policy", "no-referrer");
        response.set("X-Content-Type-Options", "nosniff");
        response.keep_alive(request.keep_alive());
        response.prepare_payload();
        if (answer.is_wrong_guess) {
            desk.brake.note_wrong_guess(address);
        }
        when_free(&WebConnection::write);
    }

    void write() {
        if (const std::size_t seconds = response.body().size() / WebServer::least_bytes_a_second;
            std::cmp_greater(seconds, WebServer::patience_seconds)) {
            stream.expires_after(std::chrono::seconds(seconds));
        }
        http::async_write(
            stream, response, [self = shared_from_this()](Problem problem, std::size_t) {
                if (!problem && self->response.keep_alive()) {
                    // So a client that floods cannot take a processor from the game.
                    self->pause.expires_after(std::chrono::milliseconds{20});
                    self->pause.async_wait([self](Problem /*cancelled*/) { self->read(); });
                }
            });
    }

    boost::beast::tcp_stream stream;
    WebDesk& desk;
    boost::asio::ip::address address;
    boost::asio::steady_timer pause;
    boost::beast::flat_buffer buffer{2 * WebServer::most_bytes};
    std::optional<http::request_parser<http::string_body>> parser;
    http::response<http::string_body> response;
    std::chrono::steady_clock::time_point last_active;
};

}  // namespace

struct WebServer::Sockets {
    boost::asio::io_context context{1};
    WebDesk desk;
    WebTcp::acceptor acceptor{context};
    boost::asio::steady_timer pause{context};
    std::list<std::weak_ptr<WebConnection>> connections;

    void accept() {
        acceptor.async_accept([this](Problem problem, WebTcp::socket socket) {
            if (!problem) {
                welcome(std::move(socket));
            }
            pause.expires_after(std::chrono::milliseconds{2});
            pause.async_wait([this](Problem /*cancelled*/) { accept(); });
        });
    }

    void welcome(WebTcp::socket socket) {
        connections.remove_if([](const auto& one) { return one.expired(); });
        if (connections.size() == most_connections) {
            const auto idlest = std::ranges::min_element(
                connections, {}, [](const auto& one) { return one.lock()->last_active; });
            idlest->lock()->stream.close();
            idlest->lock()->pause.cancel();
            connections.erase(idlest);
        }
        const auto connection = std::make_shared<WebConnection>(std::move(socket), desk);
        connections.push_back(connection);
        connection->read();
    }
};

WebServer::WebServer(const HostAndPort& place, Handler handler, SocketListener* listener,
                     std::size_t longest_message)
    : sockets_(std::make_unique<Sockets>()) {
    sockets_->desk.handler = std::move(handler);
    sockets_->desk.sockets.listener = listener;
    sockets_->desk.sockets.limits.longest_message = longest_message;
    try {
        const auto address =
            boost::asio::ip::make_address(place.host == "localhost" ? "127.0.0.1" : place.host);
        sockets_->acceptor =
            WebTcp::acceptor(sockets_->context, {address, static_cast<std::uint16_t>(place.port)},
                             listener_reuses_address());
    } catch (const boost::system::system_error& failure) {
        fail("cannot listen on " + place.text(),
             "{}; expected an address of this computer, and a free port above 1023",
             failure.code().message());
    }
    sockets_->accept();
}

WebServer::~WebServer() = default;

int WebServer::port() const {
    return sockets_->acceptor.local_endpoint().port();
}

void WebServer::send(int socket, std::string text) {
    if (const auto& open = sockets_->desk.sockets.open; open.contains(socket)) {
        open.at(socket)->send(std::move(text));
    }
}

void WebServer::hang_up(int socket) {
    if (const auto& open = sockets_->desk.sockets.open; open.contains(socket)) {
        open.at(socket)->finish();
    }
}

std::size_t WebServer::socket_count() const {
    return sockets_->desk.sockets.open.size();
}

void WebServer::serve(double seconds) {
    constexpr int most_steps = 32;
    sockets_->context.run_one_for(
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds)));
    for (int step = 0; step < most_steps && sockets_->context.poll_one() > 0; ++step) {
    }
}

}  // namespace lipout
