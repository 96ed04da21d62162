#include <lipout/os/network.hpp>

#include <winsock2.h>
#include <ws2tcpip.h>

#include <iphlpapi.h>
#include <mstcpip.h>

#include <array>
#include <vector>

namespace lipout {

std::optional<std::string> local_network_address() {
    constexpr ULONG wanted =
        GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_DNS_SERVER | GAA_FLAG_SKIP_MULTICAST;
    std::vector<IP_ADAPTER_ADDRESSES> adapters;
    ULONG bytes = 16'384;
    ULONG result = ERROR_BUFFER_OVERFLOW;
    while (result == ERROR_BUFFER_OVERFLOW) {
        adapters.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        result = ::GetAdaptersAddresses(AF_INET, wanted, nullptr, adapters.data(), &bytes);
    }
    std::optional<std::string> found;
    int best = 0;
    for (const auto* one = result == NO_ERROR ? adapters.data() : nullptr; one != nullptr;
         one = one->Next) {
        if (one->OperStatus != IfOperStatusUp || one->FirstUnicastAddress == nullptr ||
            (one->IfType != IF_TYPE_ETHERNET_CSMACD && one->IfType != IF_TYPE_IEEE80211)) {
            continue;
        }
        const in_addr address =
            reinterpret_cast<sockaddr_in*>(one->FirstUnicastAddress->Address.lpSockaddr)->sin_addr;
        // The adapters of virtual machines have private addresses too, but no gateway.
        int rank = rank_as_home_address(::ntohl(address.s_addr));
        rank += rank > 0 && one->FirstGatewayAddress != nullptr ? 3 : 0;
        if (std::array<char, INET_ADDRSTRLEN> digits{}; rank > best) {
            best = rank;
            found = ::inet_ntop(AF_INET, &address, digits.data(), digits.size());
        }
    }
    return found;
}

// Here the option would let two programs listen on one port, and a restart does not need it.
bool listener_reuses_address() {
    return false;
}

ListeningFault listening_fault(int error) {
    switch (error) {
        case WSAEADDRINUSE:
        case WSAEACCES:  // Its holder shares it with nobody. No port needs a privilege.
            return ListeningFault::port_in_use;
        case WSAEADDRNOTAVAIL:
            return ListeningFault::no_such_address;
        default:
            return ListeningFault::other;
    }
}

void probe_when_idle(std::uintptr_t socket, int idle_seconds, int interval_seconds) {
    tcp_keepalive times{.onoff = 1,
                        .keepalivetime = 1000 * static_cast<ULONG>(idle_seconds),
                        .keepaliveinterval = 1000 * static_cast<ULONG>(interval_seconds)};
    DWORD returned = 0;
    ::WSAIoctl(socket, SIO_KEEPALIVE_VALS, &times, sizeof times, nullptr, 0, &returned, nullptr,
               nullptr);
}

}  // namespace lipout
