#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace lipout {

/// This computer's IPv4 address on the local network, in digits. None if it has no private one.
[[nodiscard]] std::optional<std::string> local_network_address();

/// For the private ranges of RFC 1918, from 3 for the one that homes use most to 1 for the one that
/// containers do. Any other IPv4 address gets 0.
[[nodiscard]] constexpr int rank_as_home_address(std::uint32_t bits) {
    return bits >> 16 == 0xC0A8 ? 3 : bits >> 24 == 10 ? 2 : bits >> 20 == 0xAC1 ? 1 : 0;
}

/// Whether to set `SO_REUSEADDR`, so that a server can start again at once on the same port.
[[nodiscard]] bool listener_reuses_address();

enum class ListeningFault { port_in_use, needs_privilege, no_such_address, other };

/// From the system's code for why a socket could not listen.
[[nodiscard]] ListeningFault listening_fault(int error);

/// Has the system find out whether the other end of a quiet TCP socket is still there.
void probe_when_idle(std::uintptr_t socket, int idle_seconds, int interval_seconds);

}  // namespace lipout
