#include <lipout/screens/stats/practice_tables.hpp>

#include <lipout/context/shot_tiles.hpp>
#include <lipout/text/numbers.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {
namespace {

const ClubRecord* club_in_week(const PracticeWeek& week, const std::string& club) {
    const auto found = std::ranges::find(week.clubs, club, &ClubRecord::club);
    return found == week.clubs.end() ? nullptr : &*found;
}

void draw_lines(Canvas& canvas, const Box2& panel, Axes axes,
                std::span<const std::vector<Vec2>> lines, std::span<const std::string_view> names,
                const ChartStyle& style) {
    for (const std::vector<Vec2>& line : lines) {
        std::ranges::for_each(line, [&axes](Vec2 point) { axes.values.add(point); });
    }
    if (axes.values.empty()) {
        return;
    }
    axes.values = {min(axes.values.low, axes.values.high - Vec2{2.0, 4.0}), axes.values.high};
    axes.values.high.y += 0.05 * axes.values.size().y;
    axes.x_is_count = true;
    Chart(canvas, panel, axes, style).series(lines, names);
}

}  // namespace

StatsTable launch_table(const Statistics& statistics) {
    const std::array<std::string, 11> ids{"ball_speed", "launch",     "direction", "spin",
                                          "spin_axis",  "club_speed", "smash",     "attack",
                                          "face",       "path",       "loft"};
    StatsTable table{{{"Club"}}};
    for (const Tile& tile : tiles_of({}, ids, statistics.units)) {
        table.rows.front().push_back(tile.label);
    }
    for (std::size_t index = 0; index < statistics.clubs.size(); ++index) {
        const ClubMeans& means = statistics.means[index];
        const ShotReport report{means.launch, std::nullopt, means.club};
        std::vector<std::string>& row = table.rows.emplace_back(1, statistics.clubs[index].club);
        for (const Tile& tile : tiles_of(report, ids, statistics.units)) {
            const bool is_smash = tile.label == "Smash factor" && means.smash;
            row.push_back(is_smash ? fmt::format("{:.2f}", *means.smash) : tile.reading());
        }
    }
    return table;
}

StatsTable weeks_table(const Statistics& statistics) {
    const MarkUnit mark(statistics.units);
    const auto weeks =
        std::span(statistics.weeks).last(std::min<std::size_t>(statistics.weeks.size(), 8));
    StatsTable table{{{fmt::format("Carry, {}", mark.name)}}};
    for (const PracticeWeek& week : weeks) {
        table.rows.front().push_back(week.monday.substr(5));
    }
    for (const ClubRecord& club : statistics.clubs) {
        std::vector row{club.club};
        for (const PracticeWeek& week : weeks) {
            const ClubRecord* record = club_in_week(week, club.club);
            row.push_back(record != nullptr ? fmt::format("{:.0f}", record->carry / mark.size)
                                            : "");
        }
        if (std::cmp_less(std::ranges::count(row, ""), weeks.size())) {
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

StatsTable wedges_table(const Statistics& statistics) {
    const MarkUnit mark(statistics.units);
    StatsTable table{{{fmt::format("Carry, {}", mark.name)}}};
    table.rows.front().insert(table.rows.front().end(), wedge_swing_names.begin(),
                              wedge_swing_names.end());
    for (std::size_t wedge = 0; wedge < matrix_wedges.size(); ++wedge) {
        std::vector row{std::string(name_of(matrix_wedges[wedge]))};
        for (const std::optional<ClubRecord>& cell : statistics.wedges[wedge]) {
            row.push_back(cell ? fmt::format("{:.0f} ± {:.0f}", cell->carry / mark.size,
                                             cell->deviation.y / mark.size)
                               : "");
        }
        if (std::cmp_less(std::ranges::count(row, ""), wedge_swing_names.size())) {
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

StatsTable skills_table(const Statistics& statistics) {
    StatsTable table{{{"Date", "Gained on scratch"}}};
    for (const SkillsResult& test : statistics.skills_tests) {
        table.rows.insert(table.rows.begin() + 1,
                          {test.date, fmt::format("{:+.1f}", rounded(test.gained, 1))});
    }
    return table;
}

StatsTable sessions_table(const Statistics& statistics) {
    StatsTable table{{{"Date", "Place", "Shots"}}, 2};
    for (const PracticeSession& session :
         std::span(statistics.sessions)
             .first(std::min<std::size_t>(statistics.sessions.size(), 10))) {
        table.rows.push_back({session.date.value_or("no date"),
                              session.place.empty() ? "range" : session.place,
                              std::to_string(session.shots)});
    }
    return table;
}

void draw_weeks(Canvas& canvas, const Box2& panel, const Statistics& statistics,
                const ChartStyle& style) {
    const MarkUnit mark(statistics.units);
    std::vector<std::string_view> names;
    names.reserve(statistics.clubs.size());
    for (const ClubRecord& club : statistics.clubs) {
        names.emplace_back(club.club);
    }
    std::ranges::stable_sort(names, std::greater{}, [&statistics](std::string_view club) {
        return std::ranges::count_if(statistics.weeks, [club](const PracticeWeek& week) {
            return club_in_week(week, std::string(club)) != nullptr;
        });
    });
    names.resize(std::min(names.size(), style.series.size()));
    std::vector<std::vector<Vec2>> carries(names.size());
    std::vector<std::vector<Vec2>> scatters(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
        for (const PracticeWeek& week : statistics.weeks) {
            if (const ClubRecord* record = club_in_week(week, std::string(names[index]))) {
                const double ago = week.number - statistics.weeks.back().number;
                carries[index].emplace_back(ago, record->carry / mark.size);
                scatters[index].emplace_back(ago, record->deviation.x / mark.size);
            }
        }
    }
    const double middle = panel.centre().y;
    draw_lines(canvas, {panel.low, {panel.high.x, middle}},
               {.title = fmt::format("Carry, {}", mark.name), .x_name = "Weeks from the latest"},
               carries, names, style);
    draw_lines(canvas, {{panel.low.x, middle}, panel.high},
               {.title = fmt::format("Scatter to the side, {}", mark.name),
                .x_name = "Weeks from the latest"},
               scatters, names, style);
}

void draw_skills_tests(Canvas& canvas, const Box2& panel, const Statistics& statistics,
                       const ChartStyle& style) {
    std::vector<Vec2> line;
    line.reserve(statistics.skills_tests.size());
    for (const SkillsResult& test : statistics.skills_tests) {
        line.emplace_back(static_cast<double>(line.size() + 1), test.gained);
    }
    Axes axes{.title = "Strokes gained on a scratch golfer in 30 balls", .x_name = "Test"};
    axes.values.add({1.0, 0.0});
    axes.values.add({3.0, 0.0});
    draw_lines(canvas, panel, axes, {&line, 1}, {}, style);
}

}  // namespace lipout
