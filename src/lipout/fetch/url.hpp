#pragma once

#include <string>
#include <string_view>

namespace lipout {

/// The host and any port, in lower case and without a password, so that it is fit to show. Empty
/// unless the URL is one of http or https.
[[nodiscard]] std::string host_of(std::string_view url);

/// With %XX for all but the unreserved characters of RFC 3986.
[[nodiscard]] std::string percent_encoded(std::string_view text);
[[nodiscard]] std::string percent_decoded(std::string_view text);

/// `url` with more of a query, which is already encoded.
[[nodiscard]] std::string with_query(std::string_view url, std::string_view query);

}  // namespace lipout
