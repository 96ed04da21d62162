#include <lipout/shapes/clipping.hpp>

#include "convexity.hpp"

#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/shapes/pieces.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

Shapes square_at(Vec2 corner, double side) {
    return {{{corner, corner + Vec2{side, 0}, corner + side, corner + Vec2{0, side}}, {}}};
}

TEST(Clipping, TwoOverlappingSquaresGiveTheAreasOfTheirParts) {
    const Shapes a = square_at({0, 0}, 3.0);
    const Shapes b = square_at({2, 1}, 3.0);

    EXPECT_EQ(area_of(unite(Shapes{a[0], b[0]})), 16.0);
    EXPECT_EQ(area_of(intersect(a, b)), 2.0);
    EXPECT_EQ(area_of(subtract(a, b)), 7.0);
    EXPECT_TRUE(intersect(a, square_at({3, 0}, 1.0)).empty());
    EXPECT_EQ(area_of(subtract(a, {})), 9.0);
}

TEST(Clipping, TakingOutTheMiddleLeavesAHole) {
    const Shapes frame = subtract(square_at({0, 0}, 3.0), square_at({1, 1}, 1.0));

    ASSERT_EQ(frame.size(), 1U);
    EXPECT_EQ(frame[0].holes.size(), 1U);
    EXPECT_TRUE(contains(frame[0], {0.5, 1.5}));
    EXPECT_FALSE(contains(frame[0], {1.5, 1.5}));
}

TEST(Clipping, BowTieBecomesItsTwoTriangles) {
    const Shapes mended = unite(Shapes{{{{0, 0}, {2, 2}, {2, 0}, {0, 2}}, {}}});

    EXPECT_EQ(mended.size(), 2U);
    EXPECT_EQ(area_of(mended), 2.0);
}

TEST(Clipping, OffsetFollowsSteinersFormula) {
    EXPECT_NEAR(area_of(offset(square_at({}, 4.0), 1.0)), 16.0 + 16.0 + pi, 0.03);
    EXPECT_NEAR(area_of(offset(square_at({}, 4.0), -1.0)), 4.0, 1e-9);
    EXPECT_TRUE(offset(square_at({}, 4.0), -3.0).empty());
}

TEST(RodOutline, RingIsOneShapeWithOneHoleAndNoCornersButItsOwn) {
    const Rod ring{regular_polygon({100.0, 3.0}, 2.0, 40), 0.1, true};

    const Shapes outline = outline_of(ring);

    ASSERT_EQ(outline.size(), 1U);
    EXPECT_EQ(outline[0].holes.size(), 1U);
    EXPECT_LE(corner_count(outline), 82U);
    EXPECT_NEAR(area_of(outline), 0.1 * polyline_length(ring.points, true), 1e-5);
}

TEST(RodOutline, ScribbleIsOneShapeThatHoldsEveryPieceAndCutsUpExactly) {
    for (std::uint64_t index = 0; index < 200; ++index) {
        Rng rng{11, index};
        Rod rod{.width = rng.uniform(0.05, 0.6), .closed = index % 2 == 0};
        for (int i = 0; i < 9; ++i) {
            rod.points.emplace_back(rng.below(12) * 0.7, rng.below(12) * 0.3);
        }
        rod = index % 3 == 0 ? smoothed(rod) : rod;

        const Shapes outline = outline_of(rod);

        ASSERT_EQ(outline.size(), 1U) << index;
        ASSERT_TRUE(is_well_formed(outline)) << index;
        for (const ConvexPiece& piece : meander(rod)) {
            ASSERT_TRUE(contains(outline[0], piece.centroid)) << index;
        }
        double area = 0.0;
        for (const Triangle2& triangle : triangulate(outline)) {
            area += signed_area(triangle);
        }
        ASSERT_NEAR(area, area_of(outline), 1e-8) << index;
    }
}

TEST(Pieces, ConvexShapeIsOneAndALetterLIsTwo) {
    EXPECT_EQ(convex_pieces(Shapes{{regular_polygon({}, 5.0, 30), {}}}).size(), 1U);
    EXPECT_EQ(convex_pieces(Shapes{{regular_polygon({}, 5.0, 3000), {}}}).size(), 1U);
    EXPECT_EQ(convex_pieces(subtract(square_at({}, 2.0), square_at({}, 1.0))).size(), 2U);
}

TEST(Pieces, TrianglesOfAShapeWithAHoleNumberAsEulerSays) {
    const Shapes washer{rewound({regular_polygon({}, 5.0, 11), {regular_polygon({}, 2.0, 7)}})};

    EXPECT_EQ(triangulate(washer).size(), 11U + 7U);
}

}  // namespace
}  // namespace lipout
