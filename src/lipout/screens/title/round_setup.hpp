#pragma once

#include <lipout/context/context.hpp>
#include <lipout/play/round.hpp>
#include <lipout/shell/menu.hpp>

namespace lipout {

/// The page before the first tee: the game, the holes, the players and the local rules. It edits
/// `setup`, which must outlive it.
[[nodiscard]] MenuPage round_setup_page(const Context& context, const LoadedCoursePtr& loaded,
                                        RoundSetup& setup);

}  // namespace lipout
