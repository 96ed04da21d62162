#pragma once

#include <lipout/play/ability.hpp>
#include <lipout/play/round.hpp>

namespace lipout {

/// The strokes that a tour player takes on average to hole out from `metres` away (Broadie 2012).
/// The fringe and hard ground count as fairway, and anything worse than rough as rough.
[[nodiscard]] double tour_strokes(SurfaceId surface, double metres);

/// The same for a golfer of any handicap. It grows in a straight line with the handicap.
[[nodiscard]] double expected_strokes(double handicap, SurfaceId surface, double metres);

/// Strokes fewer than another golfer would have taken, by the part of the game that saved them.
struct StrokesGained {
    double off_the_tee = 0.0;       ///< Tee shots on holes of par 4 and more.
    double approach = 0.0;          ///< All that is none of the others.
    double around_the_green = 0.0;  ///< From within 50 yards of the cup, off the green.
    double putting = 0.0;

    [[nodiscard]] double total() const {
        return off_the_tee + approach + around_the_green + putting;
    }

    bool operator==(const StrokesGained&) const = default;
};

/// Over the holes that the player has finished. On each, the parts add up to the score from the
/// tee of a golfer of that `handicap`, less the player's own. The figures mean nothing for
/// mini-golf.
[[nodiscard]] StrokesGained strokes_gained(const Round& round, int player,
                                           double handicap = handicap_of(Skill::tour));

}  // namespace lipout
