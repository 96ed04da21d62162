#pragma once

#include <lipout/context/context.hpp>

namespace lipout {

/// Each change takes effect, and is stored, at once.
[[nodiscard]] Request open_settings(const Context& context);

}  // namespace lipout
