#pragma once

#include <lipout/presenter/hud.hpp>
#include <lipout/screens/round/scorecard.hpp>
#include <lipout/screens/round/window_seat.hpp>

#include <string>

// What the HUD and the card say of those who play at other windows.

namespace lipout {

/// Of the round's last stroke: "Bo · Driver, 241 yd to the rough", and the score if it holed out.
[[nodiscard]] std::string news_of_stroke(const Round& round, Units units);

/// `result_text`, with no prize for anyone whom the host has removed.
[[nodiscard]] std::string result_shown(const WindowSeat& seat);

/// Marks the rows of those who are away or removed, and gives the `result_shown`.
void mark_absent(Hud& hud, const WindowSeat& seat);

/// The card of the seat's round, on which those who were removed are marked.
[[nodiscard]] Scorecard scorecard_at(const WindowSeat& seat, const RoundKeeper& keeper,
                                     const Context& context);

}  // namespace lipout
