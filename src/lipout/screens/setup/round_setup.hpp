#pragma once

#include <lipout/context/context.hpp>

namespace lipout {

/// Opens the page before the first tee: the game, the holes, the players, the conditions and the
/// local rules. What is chosen is remembered for the next round. `to_host` leads on to a lobby,
/// where others join those who are chosen here.
[[nodiscard]] Request open_round_setup(const Context& context, LoadedCoursePtr loaded,
                                       bool to_host = false);

}  // namespace lipout
