#include <lipout/net/link.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <optional>

namespace lipout {
namespace {

/// A link that is copied from a chat brings the brackets and the stops of its sentence.
std::string_view without_punctuation(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of("(<\"'`"), text.size()));
    return text.substr(0, text.find_last_not_of(".,;:!?)>\"'`") + 1);
}

}  // namespace

std::string RoundLink::text() const {
    return (is_secure ? "https://" : "http://") + server.text() + path;
}

RoundLink parse_link(std::string_view text) {
    std::string_view rest = without_punctuation(trim(text));
    std::string scheme = "http";
    if (const std::size_t end = rest.find("://"); end != std::string_view::npos) {
        scheme = lowercase(rest.substr(0, end));
        rest.remove_prefix(end + 3);
    }
    const bool is_secure = is_among(scheme, "https wss");
    const std::size_t slash = std::min(rest.find('/'), rest.size());
    std::string server(rest.substr(0, slash));
    if (server.ends_with(']') || server.find(':') == std::string::npos) {
        server += is_secure ? ":443" : ":80";
    }
    std::string_view path = rest.substr(slash, rest.find_first_of("?#", slash) - slash);
    path.remove_suffix(path.ends_with('/') ? 1 : 0);

    const std::optional<HostAndPort> place = parse_host_and_port(server);
    const auto is_plain = [](unsigned char letter) { return std::isgraph(letter) != 0; };
    if (!is_among(scheme, "http https ws wss") || !place || !std::ranges::all_of(rest, is_plain) ||
        path.empty() || path.ends_with('/')) {
        throw Error(
            fmt::format("\"{}\" is no link to a round; expected the host's whole link, as in "
                        "http://192.168.1.5:4653/k3x9w2m7q1t8c4vz",
                        excerpt(text, 80)));
    }
    return {is_secure, *place, std::string(path)};
}

}  // namespace lipout
