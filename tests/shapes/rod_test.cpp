#include <lipout/shapes/rod.hpp>

#include "convexity.hpp"

#include <lipout/core/error.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace lipout {
namespace {

std::vector<Vec2> points_from(const nlohmann::json& list) {
    std::vector<Vec2> points;
    for (const nlohmann::json& pair : list) {
        points.emplace_back(pair[0].get<double>(), pair[1].get<double>());
    }
    return points;
}

/// A centreline full of hairpins, full reversals, repeats and segments shorter than the width.
Rod awkward_rod(std::uint64_t index) {
    Rng rng{3, index};
    Rod rod{.points = {{rng.uniform(-500.0, 500.0), rng.uniform(-500.0, 500.0)}},
            .width = rng.uniform(0.2, 8.0),
            .closed = rng.below(3) == 0,
            .mitre_limit = rng.below(2) == 0 ? 4.0 : rng.uniform(1.0, 10.0)};
    double heading = rng.uniform(-pi, pi);
    for (int i = rng.below(14); i >= 0; --i) {
        const std::array turns{rng.uniform(-pi, pi),          pi,  pi + rng.uniform(-0.2, 0.2),
                               pi + rng.uniform(-1e-7, 1e-7), 0.0, rng.uniform(-0.3, 0.3)};
        const std::array lengths{rng.uniform(5.0, 50.0), rng.uniform(0.01, 1.0) * rod.width, 1e-3,
                                 0.0, 1e-13};
        heading += turns[rng.below(6)];
        const double length = lengths[rng.below(rod.points.size() == 1 ? 3 : 5)];
        rod.points.push_back(rod.points.back() + turned({length, 0.0}, heading));
    }
    return rod;
}

double total_area(const std::vector<ConvexPiece>& pieces) {
    double area = 0.0;
    for (const ConvexPiece& piece : pieces) {
        area += signed_area(piece.corners);
    }
    return area;
}

bool covers(const std::vector<ConvexPiece>& pieces, Vec2 point) {
    return std::ranges::any_of(pieces, [&](const ConvexPiece& piece) {
        return distance_outside(piece.corners, point) < 1e-7;
    });
}

TEST(Meander, GivesTheQuadsOfEverySampleInOrder) {
    for (const std::string name :
         {"corner", "floor", "hexagon", "icosagon", "niigata", "sado", "star"}) {
        const auto file =
            nlohmann::json::parse(contents_of(source_path("tests/data/rods/" + name + ".json")));

        const auto pieces = meander({points_from(file["points"]), file["width"], file["closed"]});

        ASSERT_EQ(pieces.size(), file["quads"].size()) << name;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            const std::vector<Vec2> quad = points_from(file["quads"][i]);
            ASSERT_EQ(pieces[i].corners.size(), 4U) << name << " " << i;
            for (std::size_t corner = 0; corner < 4; ++corner) {
                EXPECT_LT(distance(pieces[i].corners[corner], quad[corner]), 1e-4) << name << i;
            }
        }
    }
}

TEST(Meander, AwkwardRodsGiveConvexPiecesWithinTheMitreLimit) {
    for (std::uint64_t index = 0; index < 5000; ++index) {
        const Rod rod = awkward_rod(index);
        const std::vector<Vec2> joints = joints_of(rod);
        const std::vector<ConvexPiece> pieces = meander(rod);

        ASSERT_EQ(pieces.size(), joints.size() - (rod.closed ? 0 : 1)) << index;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            ASSERT_TRUE(is_convex_with_area(pieces[i].corners)) << index << " " << i;
            ASSERT_LT(distance_outside(pieces[i].corners, pieces[i].centroid), 0.0) << index;
            for (const Vec2 corner : pieces[i].corners) {
                const double arm = std::min(distance(corner, joints[i]),
                                            distance(corner, joints[(i + 1) % joints.size()]));
                ASSERT_LE(arm, rod.mitre_limit * rod.width / 2.0 + 1e-9) << index << " " << i;
            }
        }
    }
}

TEST(Meander, AwkwardRodsCoverTheirCentreline) {
    for (std::uint64_t index = 0; index < 5000; ++index) {
        const Rod rod = awkward_rod(index);
        const std::vector<ConvexPiece> pieces = meander(rod);
        for (std::size_t i = rod.closed ? 0 : 1; i < rod.points.size(); ++i) {
            const Vec2 from = rod.points[(i + rod.points.size() - 1) % rod.points.size()];
            for (const double share : {0.0, 0.02, 0.5, 0.98, 1.0}) {
                ASSERT_TRUE(covers(pieces, mix(from, rod.points[i], share))) << index << " " << i;
            }
        }
    }
}

TEST(Meander, RegularRingHasTheAreaOfItsPerimeterTimesItsWidth) {
    // The heading of a ring passes ±180° somewhere, whichever way it is walked.
    Rod ring{regular_polygon({5.0, 5.0}, 10.0, 7), 1.5, true};
    const double perimeter = 7 * 2.0 * 10.0 * std::sin(pi / 7);

    EXPECT_NEAR(total_area(meander(ring)), perimeter * 1.5, 1e-9);
    std::ranges::reverse(ring.points);
    EXPECT_NEAR(total_area(meander(ring)), perimeter * 1.5, 1e-9);
}

TEST(Meander, CentroidOfAMitredQuadIsThatOfItsTrapezoid) {
    const auto pieces = meander({{{0, 0}, {10, 0}, {10, 10}}, 2.0});

    // A 9 by 2 rectangle about (4.5, 0), and a triangle of area 2 about (29/3, -1/3).
    EXPECT_NEAR(pieces[0].centroid.x, (18.0 * 4.5 + 2.0 * 29.0 / 3.0) / 20.0, 1e-12);
    EXPECT_NEAR(pieces[0].centroid.y, -2.0 / 3.0 / 20.0, 1e-12);
}

TEST(Meander, JointIsBevelledJustPastTheMitreLimit) {
    // An arm of 4 half-widths belongs to a turn of 2 acos(1/4).
    const auto corners_at = [](double turn) {
        const Vec2 joint{100.0, 0.0};
        return meander({{{0, 0}, joint, joint + turned(joint, turn)}, 2.0})[0].corners.size();
    };
    EXPECT_EQ(corners_at(2.0 * std::acos(0.25) - 1e-6), 4U);
    EXPECT_EQ(corners_at(2.0 * std::acos(0.25) + 1e-6), 5U);
}

TEST(Meander, RepeatedPointsChangeNothing) {
    const auto plain = meander({{{0, 0}, {10, 0}, {10, 10}}, 2.0, true});
    const auto repeated =
        meander({{{0, 0}, {0, 0}, {10, 0}, {10, 0}, {10, 10}, {0, 0}}, 2.0, true});

    ASSERT_EQ(repeated.size(), 3U);
    for (std::size_t i = 0; i < 3; ++i) {
        EXPECT_EQ(repeated[i].corners, plain[i].corners);
    }
}

TEST(Meander, ShortLastSegmentDoesNotThinTheOneBefore) {
    EXPECT_TRUE(covers(meander({{{0, 0}, {10, 0}, {10, 0.1}}, 2.0}), {9.9, 0.99}));
}

TEST(Meander, RodThatIsNoRodGivesNoPiecesAndAnErrorThatSaysWhy) {
    const std::vector<std::pair<Rod, std::string>> cases{
        {{{}, 1.0}, "two distinct points"},
        {{{{1, 1}, {1, 1}}, 1.0, true}, "two distinct points"},
        {{{{0, 0}, {1, 1}}, 0.0}, "above 0"},
        {{{{0, 0}, {1, 1}}, -2.0}, "above 0"},
        {{{{0, 0}, {1, 1}}, NAN}, "above 0"},
        {{{{0, 0}, {1e300, 1}}, 1.0}, "from the origin"}};
    for (const auto& test : cases) {
        EXPECT_TRUE(meander(test.first).empty());
        EXPECT_THAT([&] { check_rod(test.first, "wall"); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr(test.second)));
    }
}

TEST(RegularPolygon, HexagonIsTheCentrelineOfTheSample) {
    const auto file =
        nlohmann::json::parse(contents_of(source_path("tests/data/rods/hexagon.json")));
    const std::vector<Vec2> expected = points_from(file["points"]);

    const std::vector<Vec2> hexagon = regular_polygon({300.0, 200.0}, 150.0, 6);

    ASSERT_EQ(hexagon.size(), expected.size());
    for (std::size_t i = 0; i < hexagon.size(); ++i) {
        EXPECT_LT(distance(hexagon[i], expected[i]), 1e-5);
    }
}

}  // namespace
}  // namespace lipout
