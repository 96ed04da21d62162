#pragma once

#include <lipout/game/context.hpp>
#include <lipout/game/mode.hpp>

#include <memory>

namespace lipout {

/// The first screen: a flight over the default course, and the ways into the game.
[[nodiscard]] std::shared_ptr<Mode> make_title(const Context& context);

}  // namespace lipout
