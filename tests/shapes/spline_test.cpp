#include <lipout/shapes/spline.hpp>

#include <lipout/shapes/polygon.hpp>
#include <lipout/shapes/rod.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

TEST(Spline, PassesThroughEveryPointAndKeepsItsEnds) {
    const std::vector<Vec2> points{{0, 0}, {10, 0}, {10, 0}, {10.1, 0.2}, {3, 9}, {-20, 4}};

    const std::vector<Vec2> curve = spline_through(points, false, 0.01);

    EXPECT_THAT(curve, testing::IsSupersetOf(without_repeats(points, false)));
    EXPECT_EQ(curve.front(), points.front());
    EXPECT_EQ(curve.back(), points.back());
}

TEST(Spline, ThroughTwelvePointsOfACircleIsThatCircle) {
    const Rod ring = smoothed({regular_polygon({}, 100.0, 12), 1.0, true});

    // The chords themselves dip to 100 cos 15° = 96.6.
    EXPECT_NEAR(distance_to_polyline(ring.points, {}, true), 100.0, 0.25);
    for (const Vec2 point : ring.points) {
        EXPECT_NEAR(length(point), 100.0, 0.25);
    }
}

TEST(Spline, StaysWithinItsToleranceOfAMuchFinerOne) {
    const std::vector<Vec2> points{{0, 0}, {40, 5}, {42, 30}, {-10, 20}};
    const std::vector<Vec2> coarse = spline_through(points, true, 0.2);

    for (const Vec2 point : spline_through(points, true, 1e-4)) {
        EXPECT_LE(distance_to_polyline(coarse, point, true), 0.2);
    }
}

TEST(Spline, NeverDoublesBackBetweenUnevenlySpacedPoints) {
    // The uniform Catmull-Rom spline makes a loop in the short span here.
    const auto curve =
        spline_through(std::vector<Vec2>{{0, 0}, {50, 50}, {51, 50}, {101, 0}}, false, 1e-3);

    for (std::size_t i = 1; i < curve.size(); ++i) {
        EXPECT_GT(curve[i].x, curve[i - 1].x);
    }
}

}  // namespace
}  // namespace lipout
