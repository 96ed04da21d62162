#pragma once

#include <lipout/screens/stats/stats_tables.hpp>
#include <lipout/view/chart.hpp>

namespace lipout {

// What practice shows, for the game and `lipout stats`.

/// Each club's mean launch, and how the club moved.
[[nodiscard]] StatsTable launch_table(const Statistics& statistics);

/// Each club's carry in the last eight weeks that have shots.
[[nodiscard]] StatsTable weeks_table(const Statistics& statistics);

[[nodiscard]] StatsTable wedges_table(const Statistics& statistics);
[[nodiscard]] StatsTable skills_table(const Statistics& statistics);    ///< The latest first.
[[nodiscard]] StatsTable sessions_table(const Statistics& statistics);  ///< The latest ten.

/// The carry of the four clubs that were hit in most weeks, and their scatter to the side.
void draw_weeks(Canvas& canvas, const Box2& panel, const Statistics& statistics,
                const ChartStyle& style);

void draw_skills_tests(Canvas& canvas, const Box2& panel, const Statistics& statistics,
                       const ChartStyle& style);

}  // namespace lipout
