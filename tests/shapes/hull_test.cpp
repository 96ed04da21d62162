#include <lipout/shapes/hull.hpp>

#include "convexity.hpp"

#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <support/errors.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

/// By brute force, and exact for whole numbers: whether edges meet anywhere but end to end.
bool meets_itself(const std::vector<Vec2>& ring) {
    const auto side = [](Vec2 a, Vec2 b, Vec2 p) { return glm::sign(cross_2d(b - a, p - a)); };
    const std::size_t count = ring.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 a = ring[i];
        const Vec2 b = ring[(i + 1) % count];
        for (std::size_t j = 2; j < count; ++j) {
            const Vec2 c = ring[(i + j) % count];
            const Vec2 d = ring[(i + j + 1) % count];
            const bool touches = side(a, b, c) == 0.0 && dot(a - c, b - c) <= 0.0;
            if (touches ||
                (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0)) {
                return true;
            }
        }
    }
    return false;
}

/// Points of a small lattice, so that many tie in y and in angle, and some repeat.
std::vector<Vec2> lattice_cloud(std::uint64_t index) {
    Rng rng{21, index};
    const int side = 2 + rng.below(8);
    std::vector<Vec2> points{{0, 1}, {1, 1}, {1, 2}};
    for (int i = rng.below(40); i > 0; --i) {
        points.emplace_back(rng.below(side) - 2, rng.below(side));
    }
    return points;
}

TEST(ClosedPath, VisitsEveryPointAndNeverMeetsItselfDespiteTies) {
    for (std::uint64_t index = 0; index < 3000; ++index) {
        const std::vector<Vec2> points = lattice_cloud(index);

        const std::vector<Vec2> path = closed_path(points);

        ASSERT_FALSE(meets_itself(path)) << index;
        for (const Vec2 point : points) {
            ASSERT_EQ(std::ranges::count(path, point), 1) << index;
        }
        double area = 0.0;
        for (const ConvexPiece& piece : merge_triangles(fan_of(path))) {
            ASSERT_TRUE(is_convex_with_area(piece.corners)) << index;
            area += signed_area(piece.corners);
        }
        ASSERT_EQ(area, signed_area(path)) << index;
    }
}

TEST(ClosedPath, TenthsTieJustAsWholeNumbersDo) {
    const auto in_tenths = [](std::vector<Vec2> points) {
        for (Vec2& point : points) {
            point = (point + Vec2{1234.0, -77.0}) / 10.0;
        }
        return points;
    };
    for (std::uint64_t index = 0; index < 500; ++index) {
        const std::vector<Vec2> points = lattice_cloud(index);
        ASSERT_EQ(closed_path(in_tenths(points)), in_tenths(closed_path(points))) << index;
    }
}

TEST(ClosedPath, WalksTheFirstRayOutwardsAndTheLastInwards) {
    const std::vector<Vec2> path{{0, 0}, {1, 0}, {2, 0}, {1, 1}, {2, 2}, {0, 2}, {0, 1}};

    EXPECT_EQ(closed_path(std::vector(path.rbegin(), path.rend())), path);
}

TEST(ConcaveHull, FindsTheBayOfALetterCAndIsConvexWithNoLimit) {
    std::vector<Vec2> points;
    for (int i = 0; i < 31 * 31; ++i) {
        const Vec2 point{i % 31, i / 31};
        if (point.x <= 10 || point.y <= 10 || point.y >= 20) {
            points.push_back(point);
        }
    }
    // A diagonal of the lattice is short enough to cut each inner corner of the bay.
    EXPECT_EQ(signed_area(concave_hull(points, 1.5)), 900.0 - 200.0 + 1.0);
    EXPECT_EQ(signed_area(concave_hull(points, HUGE_VAL)), 900.0);
}

TEST(ConcaveHull, HoldsEveryPointAndNeverMeetsItselfHoweverShortTheLimit) {
    for (std::uint64_t index = 0; index < 600; ++index) {
        const std::vector<Vec2> points = lattice_cloud(index);

        const std::vector<Vec2> hull = concave_hull(points, static_cast<double>(index % 4));

        ASSERT_FALSE(meets_itself(hull)) << index;
        for (const Vec2 point : points) {
            ASSERT_TRUE(contains(hull, point) || distance_to_polyline(hull, point, true) < 1e-9);
        }
    }
}

TEST(ConcaveHull, OfANearlyFlatCloudStillHoldsEveryPoint) {
    for (std::uint64_t index = 0; index < 200; ++index) {
        Rng rng{22, index};
        std::vector<Vec2> points(3 + rng.below(20));
        const double thickness = std::pow(10.0, -rng.below(6));
        for (Vec2& point : points) {
            point = turned({rng.uniform(0.0, 100.0), rng.uniform(0.0, thickness)}, 0.4);
        }
        const std::vector<Vec2> hull = concave_hull(points, 30.0);

        ASSERT_FALSE(meets_itself(hull)) << index;
        for (const Vec2 point : points) {
            ASSERT_TRUE(contains(hull, point) || distance_to_polyline(hull, point, true) < 1e-9)
                << index;
        }
    }
}

TEST(Outlines, PointsThatEncloseNothingAreRefused) {
    const std::vector<Vec2> two{{1, 1}, {2, 2}, {1, 1}};
    const std::vector<Vec2> in_line{{0.1, 0.3}, {0.2, 0.6}, {0.3, 0.9}, {0.7, 2.1}};

    EXPECT_THAT(error_from([&] { return closed_path(two); }), testing::HasSubstr("three distinct"));
    EXPECT_THAT(error_from([&] { return closed_path(in_line); }), testing::HasSubstr("one line"));
    EXPECT_THAT(error_from([&] { return concave_hull(in_line, 1.0); }),
                testing::HasSubstr("one line"));
}

}  // namespace
}  // namespace lipout
