#pragma once

#include <lipout/text/address.hpp>

#include <string>
#include <string_view>

namespace lipout {

inline constexpr int usual_round_port = 4653;  ///< GOLF, on a telephone's keys.

/// The link to a hosted round, such as http://192.168.1.5:4653/k3x9w2m7q1t8c4vz.
struct RoundLink {
    bool is_secure = false;  ///< A proxy in front of the host speaks TLS.
    HostAndPort server;
    std::string path;  ///< From its first slash. It ends with the code.

    [[nodiscard]] std::string code() const { return path.substr(path.rfind('/') + 1); }
    [[nodiscard]] std::string text() const;
};

/// Takes http, https, ws, wss or no scheme. Throws `Error`.
[[nodiscard]] RoundLink parse_link(std::string_view text);

}  // namespace lipout
