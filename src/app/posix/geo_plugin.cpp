// GDAL brings a hundred shared libraries, which take many times longer to load than most commands
// take to run. So the program does not link `geo`, but opens it as a plug-in when a file needs it.

#include <lipout/core/error.hpp>
#include <lipout/geo/geo.hpp>
#include <lipout/os/plugin.hpp>

namespace lipout {

const Geo& geo(std::string_view file) {
    try {
        static const void* const functions = plugin_symbol(
            plugin_path(LIPOUT_GEO_PLUGIN, LIPOUT_PLUGINS_FROM_PROGRAM), "lipout_geo");
        return *static_cast<const Geo*>(functions);
    } catch (const Error& error) {
        fail(file, "needs GDAL, which cannot be loaded: {}", error.what());
    }
}

}  // namespace lipout
