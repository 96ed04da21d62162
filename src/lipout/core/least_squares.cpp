#include <lipout/core/least_squares.hpp>

#include <lipout/core/grid.hpp>
#include <lipout/core/portable_math.hpp>

#include <cmath>
#include <numeric>

namespace lipout {
namespace {

double sum_of_products(std::span<const double> a, std::span<const double> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// JᵀJ with -Jᵀr as one more column, where J holds the slopes of the residuals r.
Grid<double> normal_equations(const Residuals& residuals, const std::vector<double>& parameters,
                              std::span<const double> here, double step) {
    const auto count = static_cast<int>(parameters.size());
    std::vector<std::vector<double>> slopes;
    for (int index = 0; index < count; ++index) {
        std::vector<double> moved = parameters;
        moved[index] += step;
        std::vector<double>& slope = slopes.emplace_back(residuals(moved));
        for (std::size_t row = 0; row < slope.size(); ++row) {
            slope[row] = (slope[row] - here[row]) / step;
        }
    }
    Grid<double> equations(count + 1, count);
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column) {
            equations(column, row) = sum_of_products(slopes[row], slopes[column]);
        }
        equations(count, row) = -sum_of_products(slopes[row], here);
    }
    return equations;
}

/// Gauss-Jordan elimination. The damped matrix is positive definite, so it needs no pivoting.
std::vector<double> after_damped_step(std::vector<double> parameters, Grid<double> equations,
                                      double damping) {
    const int count = equations.rows();
    for (int row = 0; row < count; ++row) {
        equations(row, row) = equations(row, row) * (1.0 + damping) + 1e-12;
    }
    for (int pivot = 0; pivot < count; ++pivot) {
        for (int row = 0; row < count; ++row) {
            const double share =
                row == pivot ? 0.0 : equations(pivot, row) / equations(pivot, pivot);
            for (int column = pivot; column <= count; ++column) {
                equations(column, row) -= share * equations(column, pivot);
            }
        }
    }
    for (int row = 0; row < count; ++row) {
        parameters[row] += equations(count, row) / equations(row, row);
    }
    return parameters;
}

}  // namespace

std::vector<double> least_squares(const Residuals& residuals, std::vector<double> start,
                                  double step) {
    constexpr int most_iterations = 200;
    constexpr double least_gain = 1e-6;
    constexpr double most_damping = 1e4;
    std::vector<double> best = std::move(start);
    std::vector<double> misfits = residuals(best);
    Grid<double> equations = normal_equations(residuals, best, misfits, step);
    double damping = 1e-3;
    for (int iteration = 0; iteration < most_iterations && damping < most_damping; ++iteration) {
        std::vector<double> tried = after_damped_step(best, equations, damping);
        std::vector<double> tried_misfits = residuals(tried);
        const double cost = sum_of_products(misfits, misfits);
        const double gain = cost - sum_of_products(tried_misfits, tried_misfits);
        if (!(gain > 0.0)) {
            damping *= 8.0;
            continue;
        }
        best = std::move(tried);
        misfits = std::move(tried_misfits);
        if (gain < least_gain * cost) {
            break;
        }
        equations = normal_equations(residuals, best, misfits, step);
        damping /= 3.0;
    }
    return best;
}

double robust_residual(double error, double scale) {
    return error / std::sqrt(portable::hypot(error, scale));
}

}  // namespace lipout
