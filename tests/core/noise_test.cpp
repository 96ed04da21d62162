#include <lipout/core/noise.hpp>

#include <lipout/core/rng.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

TEST(Noise, IsBoundedSmoothAndRepeatsAfterItsPeriod) {
    Rng rng{1};
    Box2 range;
    for (int i = 0; i < 1000; ++i) {
        const Vec2 point{rng.uniform(-50.0, 50.0), rng.uniform(-50.0, 50.0)};
        const double value = fractal_noise(point, 3, 3, 8);
        range.add(Vec2{value});

        EXPECT_NEAR(fractal_noise(point + Vec2{8.0, -16.0}, 3, 3, 8), value, 1e-9);
        EXPECT_NEAR(fractal_noise(point + 1e-3, 3, 3, 8), value, 0.02);
    }
    EXPECT_TRUE(range.low.x >= -1.0 && range.low.x < -0.4);
    EXPECT_TRUE(range.high.x <= 1.0 && range.high.x > 0.4);
}

}  // namespace
}  // namespace lipout
