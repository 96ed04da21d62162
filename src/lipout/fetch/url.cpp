#include <lipout/fetch/url.hpp>

#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <charconv>

namespace lipout {

std::string host_of(std::string_view url) {
    const std::size_t scheme_end = url.find("://");
    if (scheme_end == std::string_view::npos ||
        !is_among(url.substr(0, scheme_end), "http https")) {
        return "";
    }
    url.remove_prefix(scheme_end + 3);
    url = url.substr(0, url.find_first_of("/?#"));
    return lowercase(url.substr(url.rfind('@') + 1));
}

std::string percent_encoded(std::string_view text) {
    constexpr std::string_view unreserved =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~";
    std::string encoded;
    for (const char each : text) {
        if (unreserved.find(each) == std::string_view::npos) {
            encoded += fmt::format("%{:02X}", static_cast<unsigned char>(each));
        } else {
            encoded += each;
        }
    }
    return encoded;
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        unsigned char byte = 0;
        const bool is_escape =
            text.size() >= 3 && text.front() == '%' &&
            std::from_chars(&text[1], &text[1] + 2, byte, 16).ptr == &text[1] + 2;
        decoded += is_escape ? static_cast<char>(byte) : text.front();
        text.remove_prefix(is_escape ? 3 : 1);
    }
    return decoded;
}

std::string with_query(std::string_view url, std::string_view query) {
    url = url.substr(0, url.find('#'));
    return fmt::format("{}{}{}", url, url.find('?') == std::string_view::npos ? '?' : '&', query);
}

}  // namespace lipout
