#pragma once

#include <lipout/game/context.hpp>
#include <lipout/game/request.hpp>

namespace lipout {

/// Each change takes effect, and is stored, at once.
[[nodiscard]] Request open_settings(const Context& context);

}  // namespace lipout
