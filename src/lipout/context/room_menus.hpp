#pragma once

#include <lipout/context/context.hpp>

namespace lipout {

/// How launch monitors are connected.
[[nodiscard]] Request open_monitor_settings(const Context& context);

/// What the picture is like while one is.
[[nodiscard]] Request open_room_settings(const Context& context);

}  // namespace lipout
