#include <lipout/net/removal.hpp>

#include <lipout/play/format.hpp>
#include <lipout/play/score.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

namespace lipout {

SeatState state_of(const Lobby& lobby, int player) {
    return player < std::ssize(lobby.seats) ? lobby.seats[player].state : SeatState::ready;
}

std::string result_among(const Lobby& lobby, const Round& round) {
    const auto is_removed = [&lobby](int player) {
        return state_of(lobby, player) == SeatState::removed;
    };
    using Ranking = std::multimap<int, Side, std::greater<>>;  // From the best.
    Ranking remaining;
    Ranking removed;
    const std::vector<Side> sides = sides_of(round);
    for (int side = 0; side < std::ssize(sides); ++side) {
        const SideTotals totals = side_totals(round, side);
        const int merit = format_of(round).by_strokes ? totals.par - totals.net : totals.points;
        (std::ranges::all_of(sides[side].players, is_removed) ? removed : remaining)
            .emplace(merit, sides[side]);
    }
    if (remaining.empty()) {
        return "No result: everyone was removed";
    }
    const auto& [best, leader] = *remaining.begin();
    if (removed.empty() || removed.begin()->first < best) {
        return result_text(round);
    }
    const Side& gone = removed.begin()->second;
    return fmt::format("{}, as {} {} removed",
                       remaining.count(best) > 1
                           ? "Tied"
                           : leader.name + ' ' + leader.does(is_round_over(round) ? "win" : "lead"),
                       gone.name, gone.players.size() == 1 ? "was" : "were");
}

}  // namespace lipout
