#pragma once

#include <lipout/presenter/remote_view.hpp>
#include <lipout/screens/round/card_table.hpp>
#include <lipout/screens/round/window_seat.hpp>

#include <span>

namespace lipout {

/// The buttons that suit the moment, and the card with a row for each hole. `round` is as it is
/// counted.
[[nodiscard]] RemotePage round_page(const WindowSeat& seat, const Round& round,
                                    std::span<const CardTable> card, Units units);

}  // namespace lipout
