#pragma once

#include <lipout/play/bag.hpp>

namespace lipout {

// What a launch monitor reports that was no golf shot. A launch is as it measures it, with the
// heading from the line of aim.

/// Whether the ball only fell off the tee, or was touched at address (Rule 6.2b).
[[nodiscard]] bool is_nudge(const Launch& launch, Club club);

/// Whether nobody hits a ball like that with this club.
[[nodiscard]] bool is_beyond_club(const Launch& launch, Club club);

/// The same, or it is far faster than the owner of the `bag` hits the club.
[[nodiscard]] bool looks_misread(const Launch& launch, Club club, const Bag& bag);

}  // namespace lipout
