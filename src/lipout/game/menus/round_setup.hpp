#pragma once

#include <lipout/game/context.hpp>
#include <lipout/game/ui/menu.hpp>
#include <lipout/game/venue.hpp>
#include <lipout/play/round.hpp>

#include <memory>

namespace lipout {

/// The page before the first tee: the game, the holes, the players and the local rules. It edits
/// `setup`, which must outlive it.
[[nodiscard]] MenuPage round_setup_page(const Context& context,
                                        const std::shared_ptr<const Venue>& venue,
                                        RoundSetup& setup);

}  // namespace lipout
