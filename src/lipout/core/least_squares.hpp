#pragma once

#include <functional>
#include <span>
#include <vector>

namespace lipout {

/// The misfits of a model with these parameters; always as many, and in the same order.
using Residuals = std::function<std::vector<double>(std::span<const double> parameters)>;

/// The parameters near `start` with the least sum of squared residuals, by Levenberg and
/// Marquardt's method. Slopes are measured over `step`, so parameters should be of like size.
/// A step with a residual that is not finite is refused. It is meant for a few parameters.
[[nodiscard]] std::vector<double> least_squares(const Residuals& residuals,
                                                std::vector<double> start, double step);

/// A residual whose square is about the size of `error` once that passes `scale`. A fit of these
/// has the least mean absolute error, so a few wild readings do not pull it about.
[[nodiscard]] double robust_residual(double error, double scale);

}  // namespace lipout
