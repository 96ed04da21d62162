// libcurl brings some thirty shared libraries, which no other command should wait for. So the
// program does not link `curl_get`, but opens it as a plug-in.

#include <app/web/curl_get.hpp>
#include <lipout/core/error.hpp>
#include <lipout/os/plugin.hpp>

namespace lipout {

const WebPlugin& web_plugin(std::string_view host) {
    try {
        static const void* const functions = plugin_symbol(
            plugin_path(LIPOUT_WEB_PLUGIN, LIPOUT_PLUGINS_FROM_PROGRAM), "lipout_web");
        return *static_cast<const WebPlugin*>(functions);
    } catch (const Error& error) {
        fail(host, "asking it needs libcurl, which cannot be loaded: {}", error.what());
    }
}

}  // namespace lipout
