#include <lipout/core/least_squares.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

TEST(LeastSquares, FindsTheFloorOfRosenbrocksValley) {
    const auto valley = [](std::span<const double> p) {
        return std::vector{10.0 * (p[1] - p[0] * p[0]), 1.0 - p[0]};
    };
    const std::vector<double> best = least_squares(valley, {-1.2, 1.0}, 1e-7);
    EXPECT_NEAR(best[0], 1.0, 1e-5);
    EXPECT_NEAR(best[1], 1.0, 1e-5);
}

TEST(LeastSquares, RobustResidualsGiveTheMedianAndNotTheMean) {
    const auto misfits = [](std::span<const double> p) {
        std::vector<double> all;
        for (const double reading : {1.0, 2.0, 3.0, 4.0, 100.0}) {
            all.push_back(robust_residual(p[0] - reading, 0.05));
        }
        return all;
    };
    EXPECT_NEAR(least_squares(misfits, {10.0}, 1e-6)[0], 3.0, 0.05);
}

}  // namespace
}  // namespace lipout
