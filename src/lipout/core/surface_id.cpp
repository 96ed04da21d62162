#include <lipout/core/surface_id.hpp>

#include <algorithm>

namespace lipout {

std::optional<SurfaceId> surface_named(std::string_view name) {
    const auto* const found = std::find(surface_names.begin(), surface_names.end(), name);
    if (found == surface_names.end()) {
        return std::nullopt;
    }
    return static_cast<SurfaceId>(found - surface_names.begin());
}

}  // namespace lipout
