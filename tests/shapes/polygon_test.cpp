#include <lipout/shapes/polygon.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

const std::vector<Vec2> letter_l{{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 3}, {0, 3}};

TEST(Ring, AreaAndCentroidAreThoseOfItsRectanglesEvenFarFromTheOrigin) {
    std::vector<Vec2> far = letter_l;
    for (Vec2& corner : far) {
        corner += 1e9;
    }
    EXPECT_EQ(signed_area(far), 6.0);
    EXPECT_EQ(centroid_of(far) - 1e9, Vec2(1.5, 1.0));
    EXPECT_EQ(signed_area(std::vector(far.rbegin(), far.rend())), -6.0);
}

TEST(Ring, HoldsThePointsOfItsInsideOnly) {
    EXPECT_TRUE(contains(letter_l, {0.5, 1.0}));  // Level with two corners.
    EXPECT_TRUE(contains(letter_l, {3.5, 0.5}));
    EXPECT_FALSE(contains(letter_l, {2.0, 2.0}));
    EXPECT_FALSE(contains(letter_l, {-1.0, 1.0}));
    EXPECT_FALSE(contains(std::vector<Vec2>{}, {}));
}

TEST(Ring, PointOnASharedEdgeBelongsToExactlyOneSide) {
    const std::vector<Vec2> lower{{0, 0}, {3, 0}, {3, 7}};
    const std::vector<Vec2> upper{{0, 0}, {3, 7}, {0, 7}};
    for (int i = 1; i < 100; ++i) {
        const Vec2 point = Vec2{3, 7} * (i / 100.0);
        EXPECT_NE(contains(lower, point), contains(upper, point)) << i;
    }
}

TEST(Ring, ClippingASquareByALineLeavesTheRightArea) {
    const std::vector<Vec2> square{{0, 0}, {2, 0}, {2, 2}, {0, 2}};

    EXPECT_EQ(signed_area(clip_convex(square, {1, 0}, {1, 1})), 3.5);
    EXPECT_EQ(clip_convex(square, {0, 0}, {1, 0}), square);
    EXPECT_TRUE(clip_convex(square, {2, 0}, {1, 0}).empty());
}

TEST(Polyline, DistanceCountsTheClosingSegmentOnlyWhenClosed) {
    EXPECT_DOUBLE_EQ(distance_to_polyline(letter_l, {-3.0, 1.5}, true), 3.0);
    EXPECT_DOUBLE_EQ(distance_to_polyline(letter_l, {-3.0, 1.5}), std::hypot(3.0, 1.5));
    EXPECT_EQ(nearest_on_polyline(letter_l, {3.0, 1.2}).segment, 2U);
    EXPECT_EQ(distance_to_polyline(std::vector<Vec2>{{3, 4}}, {}), 5.0);
}

TEST(Polyline, WalkingAlongItStopsAtItsEnds) {
    EXPECT_EQ(polyline_length(letter_l), 11.0);
    EXPECT_EQ(polyline_length(letter_l, true), 14.0);
    EXPECT_EQ(point_along(letter_l, 4.5), Vec2(4.0, 0.5));
    EXPECT_EQ(point_along(letter_l, -1.0), letter_l.front());
    EXPECT_EQ(point_along(letter_l, 99.0), letter_l.back());
}

}  // namespace
}  // namespace lipout
