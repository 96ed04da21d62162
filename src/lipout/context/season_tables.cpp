#include <lipout/context/season_tables.hpp>

#include <lipout/career/season.hpp>
#include <lipout/career/tour.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/play/score.hpp>
#include <lipout/shell/labels.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>

namespace lipout {
namespace {

const Tier& tier_of(const Profile& profile) {
    return tiers()[profile.career.season->tier];
}

std::string entrant_name(const Profile& profile, int entrant) {
    return entrant == 0 ? profile.name : std::string(tier_of(profile).golfers[entrant - 1]);
}

/// "Final", "Thru 3", "R2 thru 3".
std::string event_progress(int event, const Leaderboard& board) {
    const TourEvent& info = tour_events()[event];
    const auto holes = static_cast<int>(info.rounds.front().holes.size());
    if (board.is_final || board.holes == 0) {
        return board.is_final ? "Final" : "";
    }
    if (!info.has_cut) {
        return fmt::format("Thru {}", board.holes);
    }
    return board.holes == holes
               ? "After R1"
               : fmt::format("R{} thru {}", board.holes / holes + 1, board.holes % holes);
}

ScoreTable field_table(const Profile& profile, const TourEvent& event) {
    const Tier& tier = tier_of(profile);
    ScoreTable table{std::string(event.name), std::string(event.summary), {"Handicap"}};
    const std::optional<double> own = index_of(profile);
    table.rows.push_back({"", profile.name, {own ? handicap_text(*own, 1) : ""}, true});
    for (int golfer = 0; golfer < field_size; ++golfer) {
        table.rows.push_back({"",
                              entrant_name(profile, golfer + 1),
                              {handicap_text(field_handicap(tier, golfer), 1)}});
    }
    return table;
}

/// Names a line over the first row that `is_below` it, if there is one.
template <typename Entry, typename IsBelow>
void divide_table(ScoreTable& table, const std::vector<Entry>& entries, IsBelow is_below,
                  const char* name) {
    if (const auto first = std::ranges::find_if(entries, is_below); first != entries.end()) {
        table.rows[first - entries.begin()].divider = name;
    }
}

std::string event_position(const Leaderboard& board) {
    const BoardEntry& own = board.own();
    if (own.is_cut) {
        return "you missed the cut";
    }
    if (board.is_final) {
        return own.placing.place == 1
                   ? fmt::format("you {}, for {} points",
                                 own.placing.is_tied ? "share the title" : "win", own.points)
                   : fmt::format("you finish {}, for {} points", placing_words(own.placing),
                                 own.points);
    }
    const int behind = own.over_par - board.entries.front().over_par;
    if (behind > 0) {
        return fmt::format("you are {}, {} behind", placing_words(own.placing), behind);
    }
    return own.placing.is_tied
               ? "you share the lead"
               : fmt::format("you lead by {}", board.entries[1].over_par - own.over_par);
}

}  // namespace

std::string placing_words(const Placing& placing) {
    const int place = placing.place;
    static_assert(entrants < 21);
    const char* ending = place == 1 ? "st" : place == 2 ? "nd" : place == 3 ? "rd" : "th";
    return fmt::format("{}{}{}", placing.is_tied ? "tied " : "", place, ending);
}

std::string fixture_text(const Fixture& fixture) {
    return capitalised(fixture.course) + ", " + holes_text(fixture.holes);
}

ScoreTable event_table(const Profile& profile, int event, const Leaderboard& board) {
    const TourEvent& info = tour_events()[event];
    if (board.holes == 0) {
        return field_table(profile, info);
    }
    ScoreTable table{std::string(info.name),
                     event_progress(event, board) + ": " + event_position(board)};
    const std::size_t rounds = info.rounds.size() > 1 ? info.rounds.size() : 0;
    for (std::size_t round = 0; round < rounds; ++round) {
        table.headings.push_back(fmt::format("{}{}", info.goes_straight_on ? "H" : "R", round + 1));
    }
    table.headings.emplace_back("To par");
    if (board.is_final) {
        table.headings.emplace_back("Points");
    }
    for (const BoardEntry& entry : board.entries) {
        ScoreRow row{entry.is_cut ? "Cut" : entry.placing.text(),
                     entrant_name(profile, entry.entrant),
                     {},
                     entry.entrant == 0};
        for (std::size_t round = 0; round < rounds; ++round) {
            row.figures.push_back(round < entry.rounds.size() ? to_par_text(entry.rounds[round])
                                                              : "");
        }
        row.figures.push_back(to_par_text(entry.over_par));
        if (board.is_final) {
            row.figures.push_back(std::to_string(entry.points));
        }
        table.rows.push_back(std::move(row));
    }
    const auto is_out = [&board](const BoardEntry& entry) {
        return entry.is_cut || (board.cut_line && entry.over_par > *board.cut_line);
    };
    divide_table(table, board.entries, is_out, board.cut_line ? "Projected cut" : "Missed the cut");
    return table;
}

Board event_board(const Profile& profile, int event, const Leaderboard& board) {
    using Kind = BoardLine::Kind;
    constexpr int rows = 5;
    const std::string name(tour_events()[event].name);
    Board shown{.lines = {{name, "", Kind::heading}}};
    if (board.holes == 0) {
        shown.lines.push_back(
            {std::string(tier_of(profile).name), fmt::format("Field of {}", entrants)});
        return shown;
    }
    shown.summary = name + ": " + event_position(board);
    const auto own = static_cast<int>(&board.own() - board.entries.data());
    for (int row = 0; row < rows; ++row) {
        // From further down, the last two rows are the person and whoever is just ahead.
        const BoardEntry& entry =
            board.entries[own >= rows && row >= rows - 2 ? own - (rows - 1 - row) : row];
        shown.lines.push_back({entrant_name(profile, entry.entrant), to_par_text(entry.over_par),
                               entry.entrant == 0 ? Kind::own : Kind::plain,
                               entry.is_cut ? "Cut" : entry.placing.text()});
    }
    shown.lines.push_back({event_progress(event, board),
                           board.cut_line ? "Cut " + to_par_text(*board.cut_line) : "",
                           Kind::heading});
    return shown;
}

ContestResult event_result(const Profile& profile, int event, const Leaderboard& board) {
    const BoardEntry& own = board.own();
    const int place = own.placing.place;
    const int behind = own.over_par - board.entries.front().over_par;
    ContestResult result{.table = event_table(profile, event, board)};
    std::string margin = stroke_count_text(behind) + " behind";
    if (place == 1) {
        result.title = own.placing.is_tied ? "You share the title!" : "You win!";
        result.award = {Award::Kind::trophy};
        margin = own.placing.is_tied
                     ? "level at the top"
                     : stroke_count_text(board.entries[1].over_par - own.over_par) + " clear";
    } else {
        result.title = "You finish " + placing_words(own.placing);
    }
    if (place == 2 || place == 3) {
        result.award = {Award::Kind::medal, place == 2 ? Medal::silver : Medal::bronze,
                        std::to_string(place)};
    }
    const Season& season = *profile.career.season;
    int strokes = 0;
    for (int round = first_round_of(event); round < first_round_of(event + 1); ++round) {
        const std::vector<int>& card = season.rounds[round].own.strokes;
        strokes = std::accumulate(card.begin(), card.end(), strokes);
    }
    result.text = fmt::format("{}, {}\n{} ({}), {}\n{} points, and {} in the season",
                              tour_events()[event].name, tier_of(profile).name,
                              stroke_count_text(strokes), to_par_text(own.over_par), margin,
                              own.points, placing_words(own_standing(season).placing));
    return result;
}

ContestResult season_result(const Profile& profile) {
    const Season& season = *profile.career.season;
    const int place = own_standing(season).placing.place;
    ContestResult result{
        "The season is over", season_summary(profile), {}, standings_table(profile)};
    if (place == 1) {
        result.title = "Champion!";
        result.award = {Award::Kind::trophy};
    } else if (tier_after(season.tier, place) > season.tier) {
        result.title = "Promoted!";
        result.award = {Award::Kind::promotion};
    }
    return result;
}

ScoreTable standings_table(const Profile& profile) {
    const Season& season = *profile.career.season;
    const std::vector<SeasonStanding> standings = season_standings(season);
    const std::size_t played = standings.front().events.size();
    ScoreTable table{"Standings", fmt::format("{}, after {} of {} events", tier_of(profile).name,
                                              played, tour_events().size())};
    for (std::size_t event = 0; event < played; ++event) {
        table.headings.push_back(std::to_string(event + 1));
    }
    table.headings.emplace_back("Points");
    for (const SeasonStanding& standing : standings) {
        ScoreRow row{played == 0 ? "" : standing.placing.text(),
                     entrant_name(profile, standing.entrant),
                     {},
                     standing.entrant == 0};
        for (const int points : standing.events) {
            row.figures.push_back(points == 0 ? "Cut" : std::to_string(points));
        }
        row.figures.push_back(std::to_string(standing.points));
        table.rows.push_back(std::move(row));
    }
    const auto moves = [&season](const SeasonStanding& standing) {
        return tier_after(season.tier, standing.placing.place) - season.tier;
    };
    if (moves(standings.front()) > 0) {
        divide_table(
            table, standings, [&](const SeasonStanding& one) { return moves(one) < 1; },
            "Promotion above this line");
    }
    divide_table(
        table, standings, [&](const SeasonStanding& one) { return moves(one) < 0; },
        "Relegation below this line");
    return table;
}

ScoreTable past_seasons_table(const Profile& profile) {
    constexpr std::size_t most_rows = 20;
    const std::vector<SeasonResult>& past = profile.career.past_seasons;
    ScoreTable table{"Past seasons", "The latest first", {"Wins", "Points", "Place"}};
    for (std::size_t number = past.size(); number > 0 && table.rows.size() < most_rows; --number) {
        const SeasonResult& result = past[number - 1];
        table.rows.push_back({std::to_string(number),
                              std::string(tiers()[result.tier].name),
                              {std::to_string(result.wins), std::to_string(result.points),
                               placing_words({result.place})},
                              result.place == 1});
    }
    return table;
}

std::string season_summary(const Profile& profile) {
    const Season& season = *profile.career.season;
    const std::size_t number = profile.career.past_seasons.size() + 1;
    if (next_round(season)) {
        const int above = tier_after(season.tier, 1);
        return above == season.tier
                   ? fmt::format("Season {}. The most points win the tour.", number)
                   : fmt::format("Season {}. The top {} go up to the {}.", number, places_promoted,
                                 tiers()[above].name);
    }
    const Placing placing = own_standing(season).placing;
    const int next = tier_after(season.tier, placing.place);
    const char* move = next > season.tier   ? "are promoted to"
                       : next < season.tier ? "go down to"
                                            : "stay on";
    return fmt::format("You {}, and {} the {}.",
                       placing.place == 1 ? "are the champion" : "finish " + placing_words(placing),
                       move, tiers()[next].name);
}

}  // namespace lipout
