#include <lipout/screens/stats/stats_plots.hpp>

#include <lipout/shell/labels.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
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

/// A point for each round that has the figure.
struct Series {
    std::string_view name;
    std::function<std::optional<double>(const Trend&, std::size_t round)> figure;
};

void draw_series(Canvas& canvas, const Box2& panel, Axes axes, std::span<const Trend> rounds,
                 std::span<const Series> series, const ChartStyle& style) {
    constexpr std::size_t most_shown = 50;
    const std::size_t first = rounds.size() - std::min(rounds.size(), most_shown);
    std::vector<std::vector<Vec2>> lines(series.size());
    std::vector<std::string_view> names;
    for (std::size_t which = 0; which < series.size(); ++which) {
        names.push_back(series[which].name);
        for (std::size_t round = first; round < rounds.size(); ++round) {
            if (const std::optional<double> figure = series[which].figure(rounds[round], round)) {
                axes.values.add(lines[which].emplace_back(static_cast<double>(round + 1), *figure));
            }
        }
    }
    axes.values.high = max(axes.values.high, axes.values.low + Vec2{1.0, 4.0});
    axes.x_name = "Round";
    axes.x_is_count = true;
    Chart(canvas, panel, axes, style).series(lines, names);
}

Series gained_series(std::string_view name, double StrokesGained::*part) {
    return {name, [part](const Trend& trend, std::size_t /*round*/) { return trend.gained.*part; }};
}

}  // namespace

void draw_landings(Canvas& canvas, const Box2& panel, const Statistics& statistics,
                   const ChartStyle& style) {
    if (statistics.clubs.empty()) {
        return;
    }
    const MarkUnit mark(statistics.units);
    const auto plotted = [&mark](Vec2 landing) { return Vec2{landing.y, landing.x} / mark.size; };
    Axes axes{.title = "Where each club lands",
              .x_name = fmt::format("Carry ({})", mark.name),
              .y_name = fmt::format("Right of the line ({})", mark.name),
              .y_grows_downwards = true};
    for (const ClubRecord& club : statistics.clubs) {
        for (const Vec2 landing : club.landings) {
            const Vec2 room{5.0, std::abs(plotted(landing).y) + 5.0};
            axes.values.add({plotted(landing).x - room.x, -room.y});
            axes.values.add({plotted(landing).x + room.x, room.y});
        }
    }
    Chart chart(canvas, panel, axes, style);
    for (std::size_t index = 0; index < statistics.clubs.size(); ++index) {
        const ClubRecord& club = statistics.clubs[index];
        const Color color = style.series[index % style.series.size()];
        for (const Vec2 landing : club.landings) {
            chart.dot(plotted(landing), 3.0, faded(color, 0.7));
        }
        const std::optional<Club> known = club_named(club.club);
        chart.label(
            plotted({std::ranges::min(club.landings, {}, [](Vec2 point) { return point.x; }).x,
                     club.centre.y}),
            known ? code_of(*known) : club.club, color);
    }
}

void draw_trends(Canvas& canvas, const Box2& panel, const Statistics& statistics,
                 const ChartStyle& style) {
    const std::vector<std::optional<double>> history = index_history(statistics.profile);
    std::vector<Trend> rounds;
    std::vector<std::optional<double>> indices;
    std::size_t rated = 0;
    for (const RoundRecord& round : rounds_of_golf(statistics.profile)) {
        rounds.push_back(trend_of({&round, 1}, statistics.benchmark));
        indices.push_back(round.differential ? history[rated++] : std::nullopt);
    }
    if (rounds.empty()) {
        return;
    }
    const auto draw = [&](Vec2 place, std::string title, const std::vector<Series>& series) {
        const Vec2 corner = panel.low + place * panel.size() / 2.0;
        draw_series(canvas, {corner, corner + panel.size() / 2.0}, {.title = std::move(title)},
                    rounds, series, style);
    };
    draw({0.0, 0.0}, "Score for 18 holes",
         {{"Over par", [](const Trend& trend, std::size_t) { return trend.over_par; }},
          {"Handicap index",
           [&indices](const Trend&, std::size_t round) { return indices[round]; }}});
    draw({1.0, 0.0}, "Strokes gained on " + benchmark_text(statistics.benchmark),
         {gained_series("Tee", &StrokesGained::off_the_tee),
          gained_series("Approach", &StrokesGained::approach),
          gained_series("Short game", &StrokesGained::around_the_green),
          gained_series("Putting", &StrokesGained::putting)});
    draw({0.0, 1.0}, "Hit, per cent",
         {{"Greens", [](const Trend& trend, std::size_t) { return 100.0 * trend.greens; }},
          {"Fairways", [](const Trend& trend, std::size_t) {
               return trend.fairways ? std::optional(100.0 * *trend.fairways) : std::nullopt;
           }}});
    draw({1.0, 1.0}, "Putts for 18 holes",
         {{"", [](const Trend& trend, std::size_t) { return trend.putts; }}});
}

}  // namespace lipout
