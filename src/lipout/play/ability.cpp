#include <lipout/play/ability.hpp>

#include <lipout/core/units.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <span>

namespace lipout {
namespace {

constexpr double greatest_share = 1.3;

double share_for_carry(const ClubCarry& wanted) {
    double low = 0.1;
    double high = greatest_share;
    for (int halving = 0; halving < 16; ++halving) {
        const double share = (low + high) / 2.0;
        (carry_on_the_level(stock_shot(wanted.club, share)) < wanted.metres ? low : high) = share;
    }
    return (low + high) / 2.0;
}

}  // namespace

double level_of(const Player& player) {
    return player.handicap.value_or(handicap_of(player.computer.value_or(Skill::scratch)));
}

// The trend from TrackMan's PGA TOUR averages to its LPGA Tour ones: a slower ball starts higher.
Launch stock_shot(Club club, double share) {
    Launch shot = tour_shots()[static_cast<std::size_t>(club)];
    if (club != Club::putter) {
        shot.speed *= share;
        shot.elevation += (1.0 - share) * 13.0 * unit::degree;
        shot.spin_rate *= club == Club::driver ? 1.0 : std::sqrt(share);
    }
    return shot;
}

// Fitted to the drives of docs/golfers.md, and carried on to either side.
StockShots stock_shots(double handicap) {
    const double tour = handicap_of(Skill::tour);
    constexpr double scratch = 0.876;
    const double share = handicap < 0.0 ? std::min(std::lerp(scratch, 1.0, handicap / tour), 1.03)
                                        : scratch / (1.0 + 0.0061 * handicap);
    StockShots shots;
    for (std::size_t club = 0; club < club_count; ++club) {
        shots[club] = stock_shot(static_cast<Club>(club), share);
    }
    return shots;
}

double longest_carry(Club club) {
    return carry_on_the_level(stock_shot(club, greatest_share));
}

StockShots stock_shots(std::span<const ClubCarry> carries) {
    std::map<Club, double> known;
    for (const ClubCarry& carry : carries) {
        known[carry.club] = carry.metres;
    }
    const auto tour_carry = [](Club club) { return carry_on_the_level(stock_shot(club, 1.0)); };
    StockShots shots;
    for (std::size_t index = 0; index < club_count; ++index) {
        const auto club = static_cast<Club>(index);
        const auto shorter = known.lower_bound(club);
        ClubCarry like;
        if (shorter == known.end()) {
            like = {known.rbegin()->first, known.rbegin()->second};
        } else if (shorter == known.begin() || shorter->first == club) {
            like = {shorter->first, shorter->second};
        } else {
            // The gap is shared out as in the tour's bag, so that no club passes a longer one.
            const auto longer = std::prev(shorter);
            const double along = (tour_carry(longer->first) - tour_carry(club)) /
                                 (tour_carry(longer->first) - tour_carry(shorter->first));
            like = {club, std::lerp(longer->second, shorter->second, along)};
        }
        shots[index] = stock_shot(club, share_for_carry(like));
    }
    return shots;
}

}  // namespace lipout
