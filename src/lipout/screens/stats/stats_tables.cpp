#include <lipout/screens/stats/stats_tables.hpp>

#include <lipout/play/format.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/play/shot_figures.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {
namespace {

std::string signed_tenths(double value) {
    return fmt::format("{:+.1f}", rounded(value, 1));
}

std::string whole_length(std::optional<double> metres, Units units) {
    return metres ? fmt::format("{:.0f}", *metres / MarkUnit(units).size) : "";
}

std::string with_unit(std::string_view heading, Units units) {
    return fmt::format("{}, {}", heading, MarkUnit(units).name);
}

}  // namespace

Statistics statistics_of(const Profile& profile, const Practice& practice, Units units) {
    constexpr std::size_t most_weeks = 26;
    std::vector<PracticeShot> real;
    std::ranges::copy_if(practice.shots, std::back_inserter(real),
                         [](const PracticeShot& shot) { return shot.source != ShotSource::meter; });
    const bool by_meter = std::ranges::none_of(
        real, [](const PracticeShot& shot) { return shot.full_swing || shot.wedge_swing; });
    const std::vector<PracticeShot>& shots = by_meter ? practice.shots : real;
    const RangeWeather ball{.drag_scale = profile.drag_scale, .lift_scale = profile.lift_scale};
    Statistics statistics{.profile = profile,
                          .clubs = club_records(shots, ball),
                          .clubs_are_by_meter = by_meter,
                          .benchmark = benchmark_of(profile),
                          .units = units,
                          .weeks = weeks_of(shots, ball, most_weeks),
                          .wedges = wedge_matrix(shots, ball),
                          .sessions = sessions_of(practice.shots),
                          .skills_tests = practice.skills_tests};
    for (const ClubRecord& club : statistics.clubs) {
        statistics.means.push_back(means_of(club, shots));
    }
    return statistics;
}

Trend trend_of(std::span<const RoundRecord> rounds, double benchmark) {
    Trend trend;
    Mean fairways;
    Mean drive;
    double holes = 0.0;
    for (const RoundRecord& round : rounds) {
        holes += round.has_statistics() ? round.totals.holes : 0;
    }
    for (const RoundRecord& round : rounds) {
        if (!round.has_statistics()) {
            continue;
        }
        const Totals& totals = round.totals;
        ++trend.rounds;
        trend.over_par += 18.0 * totals.over_par / holes;
        trend.putts += 18.0 * totals.putts / holes;
        trend.greens += totals.greens / holes;
        fairways = {fairways.sum + totals.fairways, fairways.count + totals.fairway_chances};
        drive = {drive.sum + round.drive.value_or(0.0) * totals.fairway_chances,
                 drive.count + (round.drive ? totals.fairway_chances : 0)};
        const StrokesGained gained = round.gained_on(benchmark);
        for (const auto part : {&StrokesGained::off_the_tee, &StrokesGained::approach,
                                &StrokesGained::around_the_green, &StrokesGained::putting}) {
            trend.gained.*part += 18.0 * gained.*part / holes;
        }
    }
    trend.fairways = fairways.value();
    trend.drive = drive.value();
    return trend;
}

std::vector<RoundRecord> rounds_of_golf(const Profile& profile) {
    std::vector<RoundRecord> rounds;
    std::ranges::copy_if(profile.rounds, std::back_inserter(rounds), &RoundRecord::has_statistics);
    return rounds;
}

std::vector<std::pair<std::string, Trend>> trends_of(const Statistics& statistics) {
    const std::vector<RoundRecord> rounds = rounds_of_golf(statistics.profile);
    std::vector<std::pair<std::string, Trend>> trends;
    for (const std::size_t count : {5, 20}) {
        if (count < rounds.size()) {
            trends.emplace_back(fmt::format("Last {}", count),
                                trend_of(std::span(rounds).last(count), statistics.benchmark));
        }
    }
    if (!rounds.empty()) {
        trends.emplace_back(fmt::format("All {}", rounds.size()),
                            trend_of(rounds, statistics.benchmark));
    }
    return trends;
}

StatsTable clubs_table(const Statistics& statistics) {
    const Units units = statistics.units;
    StatsTable table{{{"Club", "Shots", "Mishits", with_unit("Carry", units), "Total", "Gap",
                       "Side", "± side", "± carry"}}};
    for (auto club = statistics.clubs.begin(); club != statistics.clubs.end(); ++club) {
        const auto next = std::next(club);
        const std::string side = whole_length(std::abs(club->centre.x), units);
        table.rows.push_back(
            {club->club, std::to_string(club->landings.size()),
             std::to_string(club->mishits.size()), whole_length(club->carry, units),
             whole_length(club->total, units),
             next == statistics.clubs.end() ? "" : whole_length(club->carry - next->carry, units),
             side == "0" ? side : side + (club->centre.x < 0.0 ? " L" : " R"),
             whole_length(club->deviation.x, units), whole_length(club->deviation.y, units)});
    }
    return table;
}

StatsTable rounds_table(const Statistics& statistics) {
    StatsTable table{{{"Date", "Course", "Tees", "Game", "Holes", "Score", "To par", "Putts",
                       "Fairways", "Greens", "Gained", "Differential"}},
                     4};
    for (const RoundRecord& round : statistics.profile.rounds) {
        const Totals& totals = round.totals;
        std::vector<std::string>& row = table.rows.emplace_back(
            std::vector{round.date.value_or("no date"), round.course, round.tees,
                        std::string(formats()[static_cast<int>(round.format)].title),
                        std::to_string(totals.holes), std::to_string(totals.strokes),
                        to_par_text(totals.over_par)});
        if (round.has_statistics()) {
            row.insert(row.end(),
                       {std::to_string(totals.putts),
                        fmt::format("{}/{}", totals.fairways, totals.fairway_chances),
                        fmt::format("{}/{}", totals.greens, totals.holes),
                        signed_tenths(round.gained_on(statistics.benchmark).total()),
                        round.differential ? fmt::format("{:.1f}", *round.differential) : ""});
        }
        row.resize(table.rows.front().size());
    }
    std::reverse(table.rows.begin() + 1, table.rows.end());
    return table;
}

StatsTable trends_table(const Statistics& statistics) {
    StatsTable table{{{"For 18 holes", "To par", with_unit("Drive", statistics.units), "Fairways",
                       "Greens", "Putts", "Gained: tee", "Approach", "Short game", "Putting"}}};
    for (const auto& [name, trend] : trends_of(statistics)) {
        const StrokesGained& gained = trend.gained;
        table.rows.push_back(
            {name, signed_tenths(trend.over_par), whole_length(trend.drive, statistics.units),
             trend.fairways ? fmt::format("{:.0f}%", 100.0 * *trend.fairways) : "",
             fmt::format("{:.0f}%", 100.0 * trend.greens), fmt::format("{:.1f}", trend.putts),
             signed_tenths(gained.off_the_tee), signed_tenths(gained.approach),
             signed_tenths(gained.around_the_green), signed_tenths(gained.putting)});
    }
    return table;
}

std::string stats_heading(const Profile& profile) {
    const std::optional<double> index = index_of(profile);
    return fmt::format("{} · {} · {}", profile.name,
                       index ? "handicap index " + handicap_text(*index) : "no handicap yet",
                       count_text(profile.rounds.size(), "round"));
}

}  // namespace lipout
