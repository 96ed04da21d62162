#pragma once

#include <lipout/game/context.hpp>
#include <lipout/game/request.hpp>

namespace lipout {

/// Opens the page of controls, as they are bound now. Any press closes it.
[[nodiscard]] Request open_help(const Context& context);

}  // namespace lipout
