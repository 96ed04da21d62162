#include <app/web/web_channel.hpp>

#include <app/web/trust.hpp>
#include <app/web/web_socket.hpp>
#include <lipout/net/messages.hpp>

#include <fmt/core.h>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/websocket/ssl.hpp>

#include <chrono>
#include <optional>
#include <type_traits>
#include <utility>

namespace lipout {
namespace {

namespace ssl = boost::asio::ssl;
using PlainLayer = boost::beast::tcp_stream;
using TlsLayer = ssl::stream<PlainLayer>;
using Resolver = boost::asio::ip::tcp::resolver;
using Fault = boost::system::error_code;
using Happened = ChannelEvent::Kind;

/// One try at a connection. Once it is replaced, nobody reads its events.
struct Attempt {
    virtual ~Attempt() = default;
    virtual void send(std::string message) = 0;
    virtual void finish() = 0;
    virtual void drop() = 0;

    std::vector<ChannelEvent> events;
    bool is_open = false;
};

template <typename Layer>
class AttemptOver : public Attempt, public std::enable_shared_from_this<AttemptOver<Layer>> {
public:
    template <typename... Tls>
    AttemptOver(RoundLink link, boost::asio::io_context& context, Tls&... tls)
        : link_(std::move(link)),
          resolver_(context),
          socket_(std::make_shared<WebSocket<Layer>>(SocketLimits{longest_host_message}, context,
                                                     tls...)) {}

    void start() {
        resolver_.async_resolve(link_.server.host, std::to_string(link_.server.port),
                                then(&AttemptOver::connect));
    }

    void send(std::string message) override { socket_->send(std::move(message)); }
    void finish() override { socket_->finish(); }
    void drop() override {
        is_dropped_ = true;
        socket_->drop();
    }

private:
    /// A handler that goes on to the `next` step, or reports why not.
    template <typename... Values>
    auto then(void (AttemptOver::*next)(const Values&...)) {
        return [self = this->shared_from_this(), next](Fault fault, const Values&... values) {
            if (fault) {
                self->give_up(fault);
            } else if (!self->is_dropped_) {
                (*self.*next)(values...);
            }
        };
    }

    PlainLayer& tcp() { return boost::beast::get_lowest_layer(socket_->stream); }

    void connect(const Resolver::results_type& places) {
        tcp().expires_after(std::chrono::seconds{6});
        tcp().async_connect(places, then(&AttemptOver::secure));
    }

    void secure(const Resolver::endpoint_type& /*reached*/) {
        Fault ignored;
        tcp().socket().set_option(boost::asio::ip::tcp::no_delay(true), ignored);
        if constexpr (std::is_same_v<Layer, TlsLayer>) {
            TlsLayer& tls = socket_->stream.next_layer();
            SSL_set_tlsext_host_name(tls.native_handle(), link_.server.host.c_str());
            tls.set_verify_mode(ssl::verify_peer);
            tls.set_verify_callback(ssl::host_name_verification(link_.server.host));
            tcp().expires_after(std::chrono::seconds{10});
            tls.async_handshake(ssl::stream_base::client, then(&AttemptOver::upgrade));
        } else {
            upgrade();
        }
    }

    void upgrade() {
        tcp().expires_never();
        socket_->stream.async_handshake(response_, link_.server.text(), link_.path,
                                        then(&AttemptOver::listen));
    }

    void listen() {
        const std::weak_ptr<AttemptOver> self = this->shared_from_this();
        socket_->on_message = [self](std::string text) {
            if (const auto attempt = self.lock()) {
                attempt->events.push_back({Happened::message, std::move(text)});
            }
        };
        socket_->on_close = [self](Fault /*why*/) {
            if (const auto attempt = self.lock()) {
                attempt->is_open = false;
                attempt->events.push_back({Happened::closed, "the connection was lost"});
            }
        };
        is_open = true;
        events.push_back({Happened::opened});
        socket_->read();
    }

    void give_up(Fault fault) {
        const bool was_answered = fault == boost::beast::websocket::error::upgrade_declined;
        const std::string server = link_.server.text();
        if (was_answered && response_.result_int() == 404) {
            events.push_back(
                {Happened::denied,
                 server + " has no round with that code; expected the host's whole link"});
        } else if (fault.category() == boost::asio::error::get_ssl_category()) {
            events.push_back(
                {Happened::denied, fmt::format("TLS with {} failed: {}", server, fault.message())});
        } else {
            events.push_back(
                {Happened::closed,
                 was_answered
                     ? fmt::format("{} answered {}", server, response_.result_int())
                     : fmt::format("{} could not be reached: {}", server, fault.message())});
        }
    }

    RoundLink link_;
    Resolver resolver_;
    std::shared_ptr<WebSocket<Layer>> socket_;
    boost::beast::websocket::response_type response_;
    bool is_dropped_ = false;
};

auto whole_milliseconds(double seconds) {
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

}  // namespace

struct WebChannel::Parts {
    RoundLink link;
    std::optional<ssl::context> tls;
    boost::asio::io_context context{1};
    // With this, the context waits even while there is no connection.
    boost::asio::executor_work_guard<boost::asio::io_context::executor_type> work{
        context.get_executor()};
    std::shared_ptr<Attempt> attempt;

    template <typename Layer, typename... Tls>
    void start(Tls&... settings) {
        const auto next = std::make_shared<AttemptOver<Layer>>(link, context, settings...);
        attempt = next;
        next->start();
    }
};

WebChannel::WebChannel(RoundLink link) : parts_(std::make_unique<Parts>()) {
    if (link.is_secure) {
        trust_as_the_system_does(parts_->tls.emplace(ssl::context::tls_client).native_handle());
    }
    parts_->link = std::move(link);
}

WebChannel::~WebChannel() = default;

void WebChannel::open() {
    if (parts_->attempt) {
        parts_->attempt->drop();
    }
    if (parts_->tls) {
        parts_->start<TlsLayer>(*parts_->tls);
    } else {
        parts_->start<PlainLayer>();
    }
}

void WebChannel::send(std::string message) {
    if (parts_->attempt && parts_->attempt->is_open) {
        parts_->attempt->send(std::move(message));
    }
}

std::vector<ChannelEvent> WebChannel::receive() {
    constexpr int most_steps = 256;  // So that a host that never stops cannot hold up a frame.
    for (int step = 0; step < most_steps && parts_->context.poll_one() > 0; ++step) {
    }
    return parts_->attempt ? std::exchange(parts_->attempt->events, {})
                           : std::vector<ChannelEvent>();
}

void WebChannel::wait(double seconds) {
    parts_->context.run_one_for(whole_milliseconds(seconds));
}

void WebChannel::finish(double seconds) {
    if (!parts_->attempt || !parts_->attempt->is_open) {
        return;
    }
    parts_->attempt->finish();
    const auto until = std::chrono::steady_clock::now() + whole_milliseconds(seconds);
    while (parts_->attempt->is_open && parts_->context.run_one_until(until) > 0) {
    }
}

}  // namespace lipout
