#include <support/monitor_client.hpp>

#include <winsock2.h>

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace lipout {
namespace {

int new_socket() {
    WSADATA started{};
    WSAStartup(MAKEWORD(2, 2), &started);
    return static_cast<int>(WSASocketW(AF_INET, SOCK_STREAM, 0, nullptr, 0,
                                       WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT));
}

}  // namespace

MonitorClient::MonitorClient(int port) : socket_(new_socket()) {
    sockaddr_in server{.sin_family = AF_INET, .sin_port = htons(static_cast<u_short>(port))};
    server.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const BOOL on = TRUE;
    setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&on), sizeof on);
    if (connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0) {
        closesocket(socket_);
        throw std::runtime_error(fmt::format("nothing listens on port {}", port));
    }
}

MonitorClient::~MonitorClient() {
    closesocket(socket_);
}

bool MonitorClient::send(std::string_view bytes) const {
    return ::send(socket_, bytes.data(), static_cast<int>(bytes.size()), 0) == std::ssize(bytes);
}

void MonitorClient::finish() const {
    shutdown(socket_, SD_SEND);
}

std::string MonitorClient::read(double seconds) const {
    WSAPOLLFD readable{.fd = static_cast<SOCKET>(socket_), .events = POLLIN};
    if (WSAPoll(&readable, 1, static_cast<int>(seconds * 1000.0)) != 1) {
        return "";
    }
    std::string bytes(65'536, '\0');
    bytes.resize(std::max(0, recv(socket_, bytes.data(), static_cast<int>(bytes.size()), 0)));
    return bytes;
}

}  // namespace lipout
