#pragma once

#include <lipout/context/context.hpp>

namespace lipout {

/// Turns the phone remote on and off, and shows its code.
[[nodiscard]] Request open_remote_page(const Context& context);

}  // namespace lipout
