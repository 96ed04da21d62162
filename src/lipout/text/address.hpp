#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lipout {

/// Where a server is.
struct HostAndPort {
    std::string host;  ///< A name, or an address in digits.
    int port = 0;

    [[nodiscard]] std::string text() const;
    bool operator==(const HostAndPort&) const = default;
};

/// From HOST:PORT, or [IPV6]:PORT.
[[nodiscard]] std::optional<HostAndPort> parse_host_and_port(std::string_view text);

}  // namespace lipout
