#pragma once

#include <lipout/screens/range/range_tee.hpp>

namespace lipout {

/// Menus of the player's sessions and of the shots in each, any of which can be removed.
[[nodiscard]] Request open_sessions(const Context& context, RangeTee& tee);

}  // namespace lipout
