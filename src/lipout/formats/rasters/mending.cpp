#include <lipout/formats/rasters/mending.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace lipout {
namespace {

/// Half as many cells each way, each the mean of the numbers among its four.
Grid<float> halved(const Grid<float>& fine) {
    Grid<float> coarse((fine.columns() + 1) / 2, (fine.rows() + 1) / 2);
    for (int row = 0; row < coarse.rows(); ++row) {
        for (int column = 0; column < coarse.columns(); ++column) {
            float sum = 0.0F;
            float count = 0.0F;
            for (int i = 0; i < 4; ++i) {
                if (const float value = fine.clamped(2 * column + i % 2, 2 * row + i / 2);
                    !std::isnan(value)) {
                    sum += value;
                    count += 1.0F;
                }
            }
            coarse(column, row) = count > 0.0F ? sum / count : NAN;
        }
    }
    return coarse;
}

/// Blurs the rows, and returns them as columns so that a second call finishes the job.
Grid<float> blurred_and_transposed(const Grid<float>& heights, int reach) {
    const int count = heights.columns();
    reach = std::min(reach, count - 1);
    Grid<float> result(heights.rows(), count);
    for (int row = 0; row < heights.rows(); ++row) {
        const auto at = [&](int column) -> double {
            const int end = std::clamp(column, 0, count - 1);
            return column == end ? heights(column, row)
                                 : 2.0F * heights(end, row) - heights(2 * end - column, row);
        };
        double sum = 0.0;
        for (int column = -reach; column < reach; ++column) {
            sum += at(column);
        }
        for (int column = 0; column < count; ++column) {
            sum += at(column + reach);
            result(row, column) = static_cast<float>(sum / (2 * reach + 1));
            sum -= at(column - reach);
        }
    }
    return result;
}

}  // namespace

// Pull-push (Gortler and others 1996), with a few steps towards Laplace's equation at each level.
void fill_gaps(Grid<float>& heights) {
    std::vector<bool> gaps(heights.cells().size());
    std::transform(heights.cells().begin(), heights.cells().end(), gaps.begin(),
                   [](float value) { return std::isnan(value); });
    if (gaps.size() <= 1 || std::find(gaps.begin(), gaps.end(), true) == gaps.end()) {
        return;
    }
    Grid<float> coarse = halved(heights);
    fill_gaps(coarse);
    const int passes = gaps.size() > 1'000'000 ? 4 : 24;
    for (int pass = 0; pass <= passes; ++pass) {
        auto is_gap = gaps.begin();
        for (int row = 0; row < heights.rows(); ++row) {
            for (int column = 0; column < heights.columns(); ++column) {
                if (*is_gap++) {
                    heights(column, row) = pass == 0 ? coarse(column / 2, row / 2)
                                                     : (heights.clamped(column - 1, row) +
                                                        heights.clamped(column + 1, row) +
                                                        heights.clamped(column, row - 1) +
                                                        heights.clamped(column, row + 1)) /
                                                           4.0F;
                }
            }
        }
    }
}

void blur(Grid<float>& heights, int reach) {
    heights = blurred_and_transposed(blurred_and_transposed(heights, reach), reach);
}

// The true height of a cell lies within half a step of the rounded one. This looks for a smooth
// surface within those bounds, first across wide terraces and then across ever narrower ones.
void smooth_terraces(Grid<float>& heights, double step) {
    const Grid<float> rounded = heights;
    const auto blur_within = [&](int reach, double steps) {
        blur(heights, reach);
        const auto slack = static_cast<float>(steps * step);
        std::transform(heights.cells().begin(), heights.cells().end(), rounded.cells().begin(),
                       heights.cells().begin(), [slack](float value, float middle) {
                           return std::clamp(value, middle - slack, middle + slack);
                       });
    };
    for (const int reach : {24, 12, 6, 3, 2, 1, 1}) {
        blur_within(reach, 0.5);
    }
    blur_within(1, 0.75);
}

}  // namespace lipout
