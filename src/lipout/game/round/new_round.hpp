#pragma once

#include <lipout/game/context.hpp>
#include <lipout/game/request.hpp>
#include <lipout/play/round.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

// The ways into a round. Each throws `Error` if the course lacks the holes.

namespace lipout {

enum class Arrival : std::uint8_t {
    opened,  ///< Straight on the tee, with the file's warnings and any unfinished round on offer.
    on_the_tee,
    fly_by,
    trial,  ///< From the editor, which waits underneath.
};

/// One person in stroke play, at their usual difficulty.
[[nodiscard]] RoundSetup usual_setup(const Context& context);

/// The cups are cut where the setup's seed says.
[[nodiscard]] Request new_round(const Context& context, const Venue& venue, RoundSetup setup,
                                Arrival arrival);

/// Goes on with a round, and keeps it in the file `path`.
[[nodiscard]] Request resumed_round(const Context& context, const Venue& venue, Round round,
                                    std::string path);

/// Practice on a hole, by its index, from its tee or from the ground nearest to `ball`. The present
/// mode is kept, and the editor's key returns to it.
[[nodiscard]] Request trial_round(const Context& context, std::shared_ptr<const Venue> venue,
                                  int hole, std::optional<Vec3> ball = std::nullopt);

/// Shows a round from its first stroke, on whatever the course is now. The present mode is kept.
[[nodiscard]] Request watched_round(const Context& context, const Venue& venue, Round round);

}  // namespace lipout
