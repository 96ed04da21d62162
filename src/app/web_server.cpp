#include <app/web_server.hpp>

#include <lipout/core/error.hpp>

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
#include <memory>
#include <optional>
#include <string>
#include <thread>

namespace lipout {
namespace {

namespace http = boost::beast::http;
using WebTcp = boost::asio::ip::tcp;
using Problem = boost::system::error_code;

/// It lives for as long as a read or a write of its is pending.
struct WebConnection : std::enable_shared_from_this<WebConnection> {
    WebConnection(WebTcp::socket socket, const WebServer::Handler& answer)
        : stream(std::move(socket)), handler(answer), pause(stream.get_executor()) {}

    void read() {
        last_active = std::chrono::steady_clock::now();
        stream.expires_after(std::chrono::seconds{WebServer::patience_seconds});
        parser.emplace();
        parser->header_limit(WebServer::most_bytes);
        parser->body_limit(WebServer::most_bytes);
        http::async_read(stream, buffer, *parser,
                         [self = shared_from_this()](Problem problem, std::size_t) {
                             if (!problem) {
                                 self->write(self->parser->get());
                             }
                         });
    }

    void write(const http::request<http::string_body>& request) {
        const std::string target(request.target());
        const bool is_post = request.method() == http::verb::post;
        WebResponse answer =
            is_post || request.method() == http::verb::get
                ? handler({is_post, target.substr(0, target.find('?')), request.body()})
                : WebResponse{.status = 405};
        response = {static_cast<http::status>(answer.status), request.version(),
                    std::move(answer.body)};
        response.set(http::field::content_type, std::string(answer.type));
        response.set(http::field::cache_control, "no-store");
        response.set("Content-Security-Policy",
                     "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'");
        response.set("Referrer-Policy", "no-referrer");
        response.set("X-Content-Type-Options", "nosniff");
        response.keep_alive(request.keep_alive());
        response.prepare_payload();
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
    const WebServer::Handler& handler;
    boost::asio::steady_timer pause;
    boost::beast::flat_buffer buffer{2 * WebServer::most_bytes};
    std::optional<http::request_parser<http::string_body>> parser;
    http::response<http::string_body> response;
    std::chrono::steady_clock::time_point last_active;
};

}  // namespace

struct WebServer::Sockets {
    Handler handler;
    boost::asio::io_context context{1};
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
            connections.erase(idlest);
        }
        const auto connection = std::make_shared<WebConnection>(std::move(socket), handler);
        connections.push_back(connection);
        connection->read();
    }
};

WebServer::WebServer(const HostAndPort& place, Handler handler)
    : sockets_(std::make_unique<Sockets>()) {
    sockets_->handler = std::move(handler);
    try {
        const auto address =
            boost::asio::ip::make_address(place.host == "localhost" ? "127.0.0.1" : place.host);
        sockets_->acceptor =
            WebTcp::acceptor(sockets_->context, {address, static_cast<std::uint16_t>(place.port)});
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

void WebServer::serve(double seconds) {
    constexpr int most_steps = 32;
    sockets_->context.run_one_for(
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds)));
    for (int step = 0; step < most_steps && sockets_->context.poll_one() > 0; ++step) {
    }
}

}  // namespace lipout
