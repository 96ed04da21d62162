#include <lipout/os/tcp_hub.hpp>

#include <lipout/core/error.hpp>
#include <lipout/os/network.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>
#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>

#include <array>
#include <chrono>
#include <cstddef>
#include <map>
#include <thread>
#include <utility>

namespace lipout {
namespace {

using Tcp = asio::ip::tcp;

struct TcpClient {
    Tcp::socket socket;
    std::array<char, 16'384> buffer{};
    std::string unsent;
    bool wants_read = true;
};

std::string endpoint_text(const Tcp::endpoint& endpoint) {
    return HostAndPort{endpoint.address().to_string(), endpoint.port()}.text();
}

std::string listening_trouble(const asio::error_code& problem, int port) {
    const ListeningFault fault = listening_fault(problem.value());
    if (fault == ListeningFault::port_in_use) {
        return "the port is in use; close the program that holds it, or choose another port";
    }
    if (fault == ListeningFault::needs_privilege) {
        return fmt::format(
            "the port needs a privilege; choose one above 1023 here and in the connector, or run "
            "`sudo sysctl net.ipv4.ip_unprivileged_port_start={}`",
            port);
    }
    if (fault == ListeningFault::no_such_address) {
        return "this computer has no such address; expected one of its own, or 0.0.0.0 for all";
    }
    return problem.message();
}

}  // namespace

struct TcpHub::Sockets {
    asio::io_context context{1};
    Tcp::acceptor acceptor{context};
    std::map<std::uint64_t, std::shared_ptr<TcpClient>> clients;
    std::uint64_t last_client = 0;
    bool wants_accept = false;
    Tcp::resolver resolver{context};
    Tcp::socket dialled{context};
    asio::steady_timer dial_timer{context};
    HostAndPort server;
    std::uint64_t server_id = 0;
    std::string dialling_trouble;
    std::vector<TcpEvent> events;

    void accept() {
        acceptor.async_accept([this](const asio::error_code& problem, Tcp::socket socket) {
            wants_accept = true;
            if (problem) {
                // With no file descriptor to spare, it would fail again at once.
                std::this_thread::sleep_for(std::chrono::milliseconds{10});
                return;
            }
            add(std::move(socket), false);
        });
    }

    void add(Tcp::socket socket, bool is_dialled) {
        asio::error_code already_gone;
        socket.set_option(Tcp::no_delay(true), already_gone);
        socket.non_blocking(true, already_gone);
        clients[++last_client] = std::make_shared<TcpClient>(TcpClient{std::move(socket)});
        events.push_back({TcpEvent::Kind::connected, last_client, "", is_dialled});
    }

    void dial_after(std::chrono::seconds pause) {
        dial_timer.expires_after(pause);
        dial_timer.async_wait([this](const asio::error_code& /*cancelled*/) {
            resolver.async_resolve(
                server.host, std::to_string(server.port),
                [this](const asio::error_code& problem, const Tcp::resolver::results_type& places) {
                    problem ? end_dialling(problem) : connect(places);
                });
        });
    }

    void connect(const Tcp::resolver::results_type& places) {
        // The system would go on trying a host that is switched off for minutes, ever more seldom.
        dial_timer.expires_after(std::chrono::seconds{5});
        dial_timer.async_wait([this](asio::error_code cancelled) {
            if (!cancelled) {
                dialled.close(cancelled);
            }
        });
        asio::async_connect(
            dialled, places,
            [this](const asio::error_code& problem, const Tcp::endpoint& /*place*/) {
                dial_timer.cancel();
                end_dialling(problem == asio::error::operation_aborted ? asio::error::timed_out
                                                                       : problem);
            });
    }

    void end_dialling(const asio::error_code& problem) {
        dialling_trouble = problem ? lowercase(problem.message()) : "";
        if (problem == asio::error::connection_refused) {
            dialling_trouble = "connection refused";  // Windows takes a whole sentence to say it.
        }
        if (problem) {
            dial_after(std::chrono::seconds{1});
            return;
        }
        // Nothing is ever sent to the server, so only probes can show that it was switched off.
        probe_when_idle(dialled.native_handle(), 5, 2);
        add(std::move(dialled), true);
        server_id = last_client;
    }

    void read(std::uint64_t id, const std::shared_ptr<TcpClient>& client) {
        const auto done = [this, id, client](const asio::error_code& problem, std::size_t size) {
            if (client->socket.is_open()) {
                client->wants_read = !problem;
                events.push_back({problem ? TcpEvent::Kind::ended : TcpEvent::Kind::received, id,
                                  std::string(client->buffer.data(), size)});
            }
        };
        client->socket.async_read_some(asio::buffer(client->buffer), done);
    }
};

TcpHub::TcpHub() : sockets_(std::make_unique<Sockets>()) {}

TcpHub::~TcpHub() = default;

std::string TcpHub::listen(std::string_view address, int port) {
    asio::error_code problem;
    const std::string digits(address == "localhost" ? loopback_address : address);
    const Tcp::endpoint endpoint(asio::ip::make_address(digits, problem),
                                 static_cast<std::uint16_t>(port));
    if (problem) {
        fail(fmt::format("cannot listen on \"{}\"", address),
             "expected an address in digits, such as 127.0.0.1, or 0.0.0.0 for every network");
    }
    try {
        sockets_->acceptor = Tcp::acceptor(sockets_->context, endpoint, listener_reuses_address());
    } catch (const asio::system_error& failure) {
        fail("cannot listen on " + endpoint_text(endpoint), "{}",
             listening_trouble(failure.code(), port));
    }
    sockets_->wants_accept = true;
    return endpoint_text(sockets_->acceptor.local_endpoint());
}

void TcpHub::dial(const HostAndPort& server) {
    sockets_->server = server;
    sockets_->dial_after({});
}

const std::string& TcpHub::dialling_trouble() const {
    return sockets_->dialling_trouble;
}

std::vector<TcpEvent> TcpHub::wait(double seconds) {
    for (const auto& [id, client] : sockets_->clients) {
        if (std::exchange(client->wants_read, false)) {
            sockets_->read(id, client);
        }
    }
    if (std::exchange(sockets_->wants_accept, false)) {
        sockets_->accept();
    }
    sockets_->context.restart();
    sockets_->context.run_one_for(
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds)));
    sockets_->context.poll();
    return std::exchange(sockets_->events, {});
}

bool TcpHub::can_send(std::uint64_t client) {
    send(client, "");
    return sockets_->clients.at(client)->unsent.empty();
}

void TcpHub::send(std::uint64_t client, std::string_view bytes) {
    TcpClient& peer = *sockets_->clients.at(client);
    peer.unsent += bytes;
    if (peer.unsent.empty()) {
        return;
    }
    // A client that has gone is not closed here: what it sent before may still be unread.
    asio::error_code problem;
    const std::size_t sent = peer.socket.write_some(asio::buffer(peer.unsent), problem);
    peer.unsent.erase(0, problem && problem != asio::error::would_block ? std::string::npos : sent);
}

void TcpHub::close(std::uint64_t client) {
    asio::error_code already_gone;
    sockets_->clients.at(client)->socket.close(already_gone);
    sockets_->clients.erase(client);
    if (client == sockets_->server_id) {
        sockets_->dial_after(std::chrono::seconds{1});
    }
}

}  // namespace lipout
