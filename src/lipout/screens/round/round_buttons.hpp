#pragma once

#include <lipout/screens/round/window_seat.hpp>

#include <functional>

namespace lipout {

/// The buttons over a round's picture, for the actions that it `allows`.
[[nodiscard]] Widgets round_buttons(const HudLayout& layout, const Context& context,
                                    const WindowSeat& seat, const GameSession& session,
                                    const std::function<bool(Action)>& allows);

}  // namespace lipout
