#include <lipout/os/network.hpp>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace lipout {

std::optional<std::string> local_network_address() {
    ifaddrs* first = nullptr;
    ::getifaddrs(&first);
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, ::freeifaddrs);
    std::optional<std::string> found;
    int best = 0;
    for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
        if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET ||
            (one->ifa_flags & (IFF_RUNNING | IFF_POINTOPOINT)) != IFF_RUNNING) {
            continue;
        }
        const in_addr address = reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr;
        const int rank = rank_as_home_address(ntohl(address.s_addr));
        if (std::array<char, INET_ADDRSTRLEN> digits{}; rank > best) {
            best = rank;
            found = ::inet_ntop(AF_INET, &address, digits.data(), digits.size());
        }
    }
    return found;
}

bool listener_reuses_address() {
    return true;
}

ListeningFault listening_fault(int error) {
    switch (error) {
        case EADDRINUSE:
            return ListeningFault::port_in_use;
        case EACCES:
            return ListeningFault::needs_privilege;
        case EADDRNOTAVAIL:
            return ListeningFault::no_such_address;
        default:
            return ListeningFault::other;
    }
}

void probe_when_idle(std::uintptr_t socket, int idle_seconds, int interval_seconds) {
    const auto set = [socket](int level, int option, int value) {
        ::setsockopt(static_cast<int>(socket), level, option, &value, sizeof value);
    };
    set(SOL_SOCKET, SO_KEEPALIVE, 1);
    set(IPPROTO_TCP, TCP_KEEPIDLE, idle_seconds);
    set(IPPROTO_TCP, TCP_KEEPINTVL, interval_seconds);
}

}  // namespace lipout
