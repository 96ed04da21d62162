#pragma once

#include <lipout/context/context.hpp>

#include <memory>

namespace lipout {

/// The first screen: a flight over the default course, and the ways into the game.
[[nodiscard]] std::shared_ptr<Screen> make_title(const Context& context);

}  // namespace lipout
