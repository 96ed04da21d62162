#pragma once

#include <lipout/screens/stats/stats_tables.hpp>
#include <lipout/view/chart.hpp>

// Each draws nothing if there is nothing to show.

namespace lipout {

/// Where each club's shots land, seen from above with the tee on the left.
void draw_landings(Canvas& canvas, const Box2& panel, const Statistics& statistics,
                   const ChartStyle& style);

/// Four charts of the last fifty rounds: the score and the index, the strokes gained, the fairways
/// and greens, and the putts.
void draw_trends(Canvas& canvas, const Box2& panel, const Statistics& statistics,
                 const ChartStyle& style);

}  // namespace lipout
