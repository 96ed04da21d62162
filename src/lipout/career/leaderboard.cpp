#include <lipout/career/leaderboard.hpp>

#include <lipout/career/fixture.hpp>
#include <lipout/career/tour.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <utility>

namespace lipout {
namespace {

constexpr std::array<int, entrants> points_by_place{100, 75, 60, 50, 45, 40, 36, 32, 29, 26,
                                                    24,  22, 20, 18, 16, 14, 12, 10, 8,  6};

std::span<const int> scores_in(const SeasonRound& round, int entrant) {
    return entrant == 0 ? round.own.strokes : round.field[entrant - 1];
}

/// Sorts by `key`, the least first, and gives each its placing.
template <typename Entry, typename Key>
void rank_by(std::vector<Entry>& entries, Key key) {
    std::ranges::stable_sort(entries, {}, key);
    for (Entry& entry : entries) {
        const auto first = std::ranges::find(entries, key(entry), key);
        entry.placing = {static_cast<int>(first - entries.begin()) + 1,
                         std::ranges::count(entries, key(entry), key) > 1};
    }
}

/// Those who tie share the points of the places that they fill. A half goes up.
void award_points(std::vector<BoardEntry>& entries, int weight) {
    for (BoardEntry& entry : entries) {
        const int place = entry.placing.place;
        const auto tied = static_cast<int>(std::ranges::count(
            entries, place, [](const BoardEntry& other) { return other.placing.place; }));
        const auto shared = std::span(points_by_place).subspan(place - 1, tied);
        const int sum = weight * std::accumulate(shared.begin(), shared.end(), 0);
        entry.points = entry.is_cut ? 0 : (2 * sum + tied) / (2 * tied);
    }
}

bool makes_cut(const SeasonRound& first, int entrant) {
    const auto total = [&first](int someone) {
        return strokes_over_par(scores_in(first, someone), first.own.pars);
    };
    int ahead = 0;
    for (int other = 0; other < entrants; ++other) {
        ahead += total(other) < total(entrant) ? 1 : 0;
    }
    return ahead < places_in_cut;
}

void count_round(Leaderboard& board, const SeasonRound& round, int holes) {
    for (BoardEntry& entry : board.entries) {
        if (!entry.is_cut && holes > 0) {
            entry.rounds.push_back(
                strokes_over_par(scores_in(round, entry.entrant).first(holes), round.own.pars));
            entry.over_par += entry.rounds.back();
        }
    }
    board.holes += holes;
}

}  // namespace

std::string Placing::text() const {
    return (is_tied ? "T" : "") + std::to_string(place);
}

const BoardEntry& Leaderboard::own() const {
    return *std::ranges::find(entries, 0, &BoardEntry::entrant);
}

bool plays_in_round(const Season& season, int round, int entrant) {
    const int event = event_of_round(round);
    const int first = first_round_of(event);
    return !tour_events()[event].has_cut || round == first ||
           makes_cut(season.rounds[first], entrant);
}

Leaderboard leaderboard(const Season& season, int event, int most_holes) {
    const TourEvent& info = tour_events()[event];
    const int first = first_round_of(event);
    const int end = first_round_of(event + 1);
    Leaderboard board;
    for (int entrant = 0; entrant < entrants; ++entrant) {
        board.entries.push_back({entrant});
    }
    int index = first;
    for (; index < end && index < std::ssize(season.rounds); ++index) {
        const SeasonRound& round = season.rounds[index];
        const auto played = board.own().is_cut ? round.own.pars.size() : round.own.strokes.size();
        const int holes = std::min(static_cast<int>(played), most_holes - board.holes);
        count_round(board, round, holes);
        if (holes < std::ssize(round.own.pars)) {
            break;
        }
        for (BoardEntry& entry : board.entries) {
            entry.is_cut = info.has_cut && !makes_cut(season.rounds[first], entry.entrant);
        }
    }
    board.is_final = index == end;
    rank_by(board.entries,
            [](const BoardEntry& entry) { return std::pair(entry.is_cut, entry.over_par); });
    award_points(board.entries, info.weight);
    if (info.has_cut && index == first && board.holes > 0) {
        board.cut_line = board.entries[places_in_cut - 1].over_par;
    }
    return board;
}

std::vector<SeasonStanding> season_standings(const Season& season) {
    std::vector<SeasonStanding> standings;
    standings.reserve(entrants);
    for (int entrant = 0; entrant < entrants; ++entrant) {
        standings.push_back({entrant});
    }
    for (int event = 0; event < std::ssize(tour_events()); ++event) {
        const Leaderboard board = leaderboard(season, event);
        if (!board.is_final) {
            break;
        }
        for (const BoardEntry& entry : board.entries) {
            SeasonStanding& standing = standings[entry.entrant];
            standing.points += entry.points;
            standing.wins += entry.placing.place == 1 ? 1 : 0;
            standing.events.push_back(entry.points);
        }
    }
    rank_by(standings, [](const SeasonStanding& one) { return std::pair(-one.points, -one.wins); });
    return standings;
}

SeasonStanding own_standing(const Season& season) {
    const std::vector<SeasonStanding> standings = season_standings(season);
    return *std::ranges::find(standings, 0, &SeasonStanding::entrant);
}

}  // namespace lipout
