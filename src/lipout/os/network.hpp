#pragma once

#include <optional>
#include <string>

namespace lipout {

/// This computer's IPv4 address on the local network, in digits. None if it has no private one.
[[nodiscard]] std::optional<std::string> local_network_address();

}  // namespace lipout
