#pragma once

#include <lipout/core/grid.hpp>

namespace lipout {

/// Gives each cell that is not a number a height that joins smoothly with those around it, and lies
/// between their least and greatest. At least one cell must be a number.
void fill_gaps(Grid<float>& heights);

/// Each cell becomes the mean of the square that reaches `reach` cells from it. Past the border the
/// ground is taken to carry on as it slopes, so a plane stays the same.
void blur(Grid<float>& heights, int reach);

/// Turns the terraces of heights that were rounded to multiples of `step` back into slopes. No cell
/// moves by more than one step.
void smooth_terraces(Grid<float>& heights, double step);

}  // namespace lipout
