#pragma once

#include <lipout/net/messages.hpp>

#include <string>

namespace lipout {

/// The `board` message: the card, and each ball with its strokes on the present hole. Places are
/// in the world's plan, to a centimetre.
[[nodiscard]] std::string board_text(const Round& round, const Lobby& lobby);

}  // namespace lipout
