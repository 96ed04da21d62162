#include <lipout/os/network.hpp>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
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
        // The private ranges of RFC 1918. Homes use the first most, and containers the last.
        const in_addr address = reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr;
        const std::uint32_t bits = ntohl(address.s_addr);
        const int rank = bits >> 16 == 0xC0A8  ? 3
                         : bits >> 24 == 10    ? 2
                         : bits >> 20 == 0xAC1 ? 1
                                               : 0;
        if (std::array<char, INET_ADDRSTRLEN> digits{}; rank > best) {
            best = rank;
            found = ::inet_ntop(AF_INET, &address, digits.data(), digits.size());
        }
    }
    return found;
}

}  // namespace lipout
