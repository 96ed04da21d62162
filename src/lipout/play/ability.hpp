#pragma once

#include <lipout/play/contact.hpp>
#include <lipout/play/round.hpp>

#include <span>

// The scale of handicaps, and the length that goes with each. `scatter.hpp` has the errors.

namespace lipout {

// A handicap index. One below 0 is plus.
inline constexpr double least_handicap = -10.0;
inline constexpr double most_handicap = 54.0;

[[nodiscard]] constexpr double handicap_of(Skill skill) {
    return skill == Skill::tour ? -5.0 : skill == Skill::scratch ? 0.0 : 20.0;
}

/// What a player is taken to play to: their handicap, or else their skill, or else scratch.
[[nodiscard]] double level_of(const Player& player);

/// The club's full shot for someone whose ball leaves at this `share` of a tour player's speed.
[[nodiscard]] Launch stock_shot(Club club, double share);

/// How far a golfer of this handicap hits each club. At `Skill::tour` they are `tour_shots`.
[[nodiscard]] StockShots stock_shots(double handicap);

struct ClubCarry {
    Club club = Club::driver;
    double metres = 0.0;  ///< In calm air at sea level.

    bool operator==(const ClubCarry&) const = default;
};

/// The furthest that anyone is taken to carry the club, in metres.
[[nodiscard]] double longest_carry(Club club);

/// Shots that carry as far as is given, which must be for one club or more. Of two for one club
/// the later counts. The other clubs take their speed from those on either side of them.
[[nodiscard]] StockShots stock_shots(std::span<const ClubCarry> carries);

}  // namespace lipout
