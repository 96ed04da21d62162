#include <support/monitor_client.hpp>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <stdexcept>

namespace lipout {

MonitorClient::MonitorClient(int port) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in server{.sin_family = AF_INET,
                             .sin_port = htons(static_cast<std::uint16_t>(port)),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int on = 1;
    setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0) {
        close(socket_);
        throw std::runtime_error(fmt::format("nothing listens on port {}", port));
    }
}

MonitorClient::~MonitorClient() {
    close(socket_);
}

bool MonitorClient::send(std::string_view bytes) const {
    return ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

void MonitorClient::finish() const {
    shutdown(socket_, SHUT_WR);
}

std::string MonitorClient::read(double seconds) const {
    pollfd readable{.fd = socket_, .events = POLLIN};
    if (poll(&readable, 1, static_cast<int>(seconds * 1000.0)) != 1) {
        return "";
    }
    std::string bytes(65'536, '\0');
    bytes.resize(std::max<ssize_t>(0, recv(socket_, bytes.data(), bytes.size(), 0)));
    return bytes;
}

}  // namespace lipout
