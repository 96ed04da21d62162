#include <lipout/text/address.hpp>

#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <cstddef>

namespace lipout {

std::string HostAndPort::text() const {
    return (host.find(':') == std::string::npos ? host : '[' + host + ']') + ':' +
           std::to_string(port);
}

std::optional<HostAndPort> parse_host_and_port(std::string_view text) {
    text = trim(text);
    const std::size_t colon = text.rfind(':');
    std::string_view host = text.substr(0, colon);
    const bool is_bracketed = host.starts_with('[') && host.ends_with(']');
    host = is_bracketed ? host.substr(1, host.size() - 2) : host;
    const long long port =
        colon == std::string_view::npos ? 0 : parse_integer(text.substr(colon + 1)).value_or(0);
    if (host.empty() ||
        host.find_first_of(is_bracketed ? " /[]" : " /[]:") != std::string_view::npos || port < 1 ||
        port > 65'535) {
        return std::nullopt;
    }
    return HostAndPort{std::string(host), static_cast<int>(port)};
}

}  // namespace lipout
