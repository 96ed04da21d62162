#include <lipout/play/given_putts.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/play/strokes_gained.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace lipout {
namespace {

/// The whole number under or over the mean, by lot. Partners who share a ball share the lot too,
/// and putt as well as the better of them.
int expected_putts(const Round& round, int player, double metres) {
    constexpr std::uint64_t stream = std::uint64_t{0x9077} << 32;
    const std::vector<int> owners = owners_of_ball(round.setup, player);
    double handicap = most_handicap;
    for (const int owner : owners) {
        handicap = std::min(handicap, level_of(round.setup.players[owner]));
    }
    // Each ball on each hole has a stream of its own, numbered in groups of eight players.
    constexpr int group = 8;
    const int owner = owners.front();
    const int ball = (owner / group << 20) + round.hole().index * group + owner % group;
    const double lot = Rng(round.setup.seed, stream + ball).uniform();
    return std::max(static_cast<int>(expected_strokes(handicap, SurfaceId::green, metres) + lot),
                    1);
}

}  // namespace

int putts_given(const Round& round, int player) {
    const Rules& rules = round.setup.rules;
    const Lie& lie = round.hole().balls[player].lie;
    const double metres = distance(lie.position, round.hole().cup);
    if (is_putting_surface(lie.surface) && metres <= rules.gimme) {
        return 1;
    }
    if (lie.surface != SurfaceId::green || rules.auto_putt == AutoPutt::off) {
        return 0;
    }
    if (rules.auto_putt == AutoPutt::expected) {
        return expected_putts(round, player, metres);
    }
    return metres <= rules.one_putt_ring ? 1 : metres <= rules.two_putt_ring ? 2 : 3;
}

}  // namespace lipout
