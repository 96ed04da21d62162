#pragma once

#include <lipout/play/round.hpp>

namespace lipout {

/// The putts that the player's ball is given where it lies, by a gimme or by auto-putt; 0 if it
/// must be played. The same ball on the same hole always gets the same number.
[[nodiscard]] int putts_given(const Round& round, int player);

}  // namespace lipout
