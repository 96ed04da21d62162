#pragma once

#include <lipout/core/vec.hpp>

#include <optional>
#include <string_view>

namespace lipout {

/// The longitude and latitude in a text such as `36.57, -121.95`, `36°34'06"N 121°57'W` or
/// `N 36 34.1 W 121 57`. The latitude comes first unless letters say otherwise. The result need not
/// be on the globe.
[[nodiscard]] std::optional<Vec2> parse_coordinates(std::string_view text);

}  // namespace lipout
