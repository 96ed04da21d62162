#pragma once

#include <lipout/context/context.hpp>

namespace lipout {

/// Opens the page of controls, as they are bound now. Any press closes it.
[[nodiscard]] Request open_help(const Context& context);

}  // namespace lipout
