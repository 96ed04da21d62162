#pragma once

#include <lipout/net/messages.hpp>

#include <string>

namespace lipout {

/// `ready` for a player whom the lobby does not list yet.
[[nodiscard]] SeatState state_of(const Lobby& lobby, int player);

/// As `result_text`, but a side whose players have all been removed neither leads nor wins. The
/// others keep the scores and the points that the card gives them.
[[nodiscard]] std::string result_among(const Lobby& lobby, const Round& round);

}  // namespace lipout
