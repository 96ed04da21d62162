#pragma once

#include <lipout/fetch/transport.hpp>

#include <string>
#include <string_view>

namespace lipout {

/// `Transport::get`, by libcurl. Certificates are checked against those of the system.
[[nodiscard]] HttpResponse curl_get(const HttpRequest& request, const std::string& user_agent,
                                    const TransferProgress& progress);

/// What the plug-in holds under the name `lipout_web`.
struct WebPlugin {
    decltype(&curl_get) get = nullptr;
};

/// Throws `Error`, naming the `host` that was to be asked, if libcurl cannot be loaded.
[[nodiscard]] const WebPlugin& web_plugin(std::string_view host);

}  // namespace lipout
