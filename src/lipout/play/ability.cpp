#include <lipout/play/ability.hpp>

#include <lipout/core/units.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <span>

namespace lipout {
namespace {

double share_for_carry(const ClubCarry& wanted) {
    double low = 0.1;
    double high = 1.3;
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

StockShots stock_shots(std::span<const ClubCarry> carries) {
    std::map<int, double> shares;
    for (const ClubCarry& carry : carries) {
        shares[static_cast<int>(carry.club)] = share_for_carry(carry);
    }
    StockShots shots;
    for (int club = 0; club < std::ssize(shots); ++club) {
        auto shorter = shares.lower_bound(club);
        const auto longer = shorter == shares.begin() ? shorter : std::prev(shorter);
        shorter = shorter == shares.end() ? longer : shorter;
        const double between =
            static_cast<double>(club - longer->first) / std::max(shorter->first - longer->first, 1);
        shots[club] = stock_shot(static_cast<Club>(club),
                                 std::lerp(longer->second, shorter->second, between));
    }
    return shots;
}

}  // namespace lipout
