#pragma once

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <chrono>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <utility>

namespace lipout {

struct SocketLimits {
    std::size_t longest_message = 0;     ///< Bytes. A longer one closes the socket.
    std::size_t most_unsent = 1 << 20;   ///< Bytes. So does a peer that leaves more unread.
    std::chrono::milliseconds pause{0};  ///< After each message that is read.
};

/// Either end of a WebSocket, over TCP or TLS. It lives for as long as a read or a write of its is
/// pending. A peer that is silent is pinged, and given up after 20 seconds.
template <typename Layer>
class WebSocket : public std::enable_shared_from_this<WebSocket<Layer>> {
public:
    using Problem = boost::system::error_code;

    template <typename... Arguments>
    explicit WebSocket(const SocketLimits& limits, Arguments&&... layer)
        : stream(std::forward<Arguments>(layer)...),
          limits_(limits),
          pause_(stream.get_executor()) {
        stream.set_option(boost::beast::websocket::stream_base::timeout{
            .handshake_timeout = std::chrono::seconds{12},
            .idle_timeout = std::chrono::seconds{20},
            .keep_alive_pings = true});
        stream.read_message_max(limits.longest_message);
        stream.auto_fragment(false);
        stream.text(true);
        stream.control_callback([this](auto /*kind*/, auto /*payload*/) { count_ping(); });
    }

    /// After the handshake. It goes on until `on_close` has been called.
    void read() {
        stream.async_read(buffer_, [self = this->shared_from_this()](Problem problem, std::size_t) {
            if (problem) {
                self->drop();
                self->on_close(problem);
                return;
            }
            self->on_message(boost::beast::buffers_to_string(self->buffer_.data()));
            self->buffer_.clear();
            self->pause_.expires_after(self->limits_.pause);
            self->pause_.async_wait([self](Problem /*cancelled*/) { self->read(); });
        });
    }

    void send(std::string text) {
        if (is_closing_) {
            return;
        }
        unsent_bytes_ += text.size();
        if (unsent_bytes_ > limits_.most_unsent) {
            drop();
            return;
        }
        unsent_.push_back(std::move(text));
        if (unsent_.size() == 1) {
            write();
        }
    }

    /// Closes once all that was sent has gone.
    void finish() {
        if (!std::exchange(is_closing_, true) && unsent_.empty()) {
            write();
        }
    }

    /// Closes at once.
    void drop() {
        is_closing_ = true;
        boost::beast::get_lowest_layer(stream).close();
    }

    // No compression: it would cost each socket 300 kB, and the messages are small.
    boost::beast::websocket::stream<Layer, false> stream;
    std::function<void(std::string)> on_message;
    std::function<void(Problem)> on_close;

private:
    /// Pings are answered inside a read, where no pause slows them.
    void count_ping() {
        constexpr int most_at_once = 100;
        const auto age = std::chrono::steady_clock::now() - start_;
        if (++pings_ > most_at_once + age / std::chrono::milliseconds{500}) {
            drop();
        }
    }

    void write() {
        const auto self = this->shared_from_this();
        if (unsent_.empty()) {
            stream.async_close(boost::beast::websocket::close_code::normal,
                               [self](Problem /*either way*/) { self->drop(); });
            return;
        }
        stream.async_write(boost::asio::buffer(unsent_.front()),
                           [self](Problem problem, std::size_t) {
                               if (problem) {
                                   self->drop();
                                   return;
                               }
                               self->unsent_bytes_ -= self->unsent_.front().size();
                               self->unsent_.pop_front();
                               if (!self->unsent_.empty() || self->is_closing_) {
                                   self->write();
                               }
                           });
    }

    SocketLimits limits_;
    boost::asio::steady_timer pause_;
    boost::beast::flat_buffer buffer_;
    std::deque<std::string> unsent_;  ///< The first is being written.
    std::size_t unsent_bytes_ = 0;
    bool is_closing_ = false;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    long pings_ = 0;
};

}  // namespace lipout
