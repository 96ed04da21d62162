#include <lipout/course/bake.hpp>

#include "sketches.hpp"

#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/shapes/polygon.hpp>

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <set>

namespace lipout {
namespace {

template <typename Visit>
void for_each_triangle(const BakedCourse& baked, Visit visit) {
    for (const GroundPiece& piece : baked.ground) {
        const Mesh& mesh = *piece.mesh;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            visit(piece.surface, std::array<Vec3, 3>{mesh.vertices[mesh.indices[i]].position,
                                                     mesh.vertices[mesh.indices[i + 1]].position,
                                                     mesh.vertices[mesh.indices[i + 2]].position});
        }
    }
}

/// Seen from above; a triangle that faces down counts against it.
double area_covered(const BakedCourse& baked, std::optional<SurfaceId> wanted = {}) {
    double area = 0.0;
    for_each_triangle(baked, [&](SurfaceId surface, const std::array<Vec3, 3>& corners) {
        if (surface == wanted.value_or(surface)) {
            area += cross(corners[1] - corners[0], corners[2] - corners[0]).y / 2.0;
        }
    });
    return area;
}

Box3 bounds_of_surface(const BakedCourse& baked, SurfaceId surface) {
    Box3 box;
    for (const GroundPiece& piece : baked.ground) {
        if (piece.surface == surface) {
            box.add(piece.bounds.low);
            box.add(piece.bounds.high);
        }
    }
    return box;
}

/// The edges that no other triangle runs back along, bit for bit.
std::size_t open_edges(const BakedCourse& baked) {
    std::set<std::array<double, 6>> open;
    for_each_triangle(baked, [&](SurfaceId, const std::array<Vec3, 3>& corners) {
        for (int i = 0; i < 3; ++i) {
            const Vec3 a = corners[i];
            const Vec3 b = corners[(i + 1) % 3];
            if (open.erase({b.x, b.y, b.z, a.x, a.y, a.z}) == 0) {
                open.insert({a.x, a.y, a.z, b.x, b.y, b.z});
            }
        }
    });
    return open.size();
}

GroundPoint floor_at(const BakedCourse& baked, Vec2 point) {
    return baked.world.ground_at(point).value();
}

Course scribbled_course(int seed) {
    Rng rng(seed);
    // Every other course has its corners on multiples of 16 m: on each other and on tiles' sides.
    const auto scribble = [&] {
        std::vector<Vec2> points(rng.below(8));
        for (Vec2& point : points) {
            point = {rng.uniform(-90.0, 90.0), rng.uniform(-90.0, 90.0)};
            point = seed % 2 == 0 ? glm::round(point / 16.0) * 16.0 : point;
        }
        return points;
    };
    Course course = hillside({});
    for (int i = 0; i < 5; ++i) {
        course.regions.push_back(
            {static_cast<SurfaceId>(rng.below(9)), {scribble(), {scribble()}, rng.below(2) == 0}});
    }
    course.regions.push_back(course.regions.front());
    course.paths = {{SurfaceId::water, {scribble(), 3.0}}, {SurfaceId::path, {scribble(), 2.0}}};
    return course;
}

TEST(Bake, GroundIsWatertightUnderAnyScribble) {
    for (int seed = 0; seed < 12; ++seed) {
        const BakedCourse baked = bake(scribbled_course(seed));

        EXPECT_EQ(open_edges(baked), baked.border.size()) << seed;
        EXPECT_NEAR(area_covered(baked), 130.0 * 125.0, 1e-6) << seed;
    }
}

TEST(Bake, SameCourseGivesTheSameBits) {
    const BakedCourse first = bake(scribbled_course(1));
    const BakedCourse second = bake(scribbled_course(1));

    ASSERT_EQ(first.ground.size(), second.ground.size());
    for (std::size_t i = 0; i < first.ground.size(); ++i) {
        EXPECT_TRUE(*first.ground[i].mesh == *second.ground[i].mesh);
    }
}

TEST(Bake, RegionsCoverTheirOwnAreaLessHolesAndLaterRegions) {
    Area fairway = square_area({-30.3, -20.7}, 50.0);
    fairway.holes = {square_area({-20.0, -10.0}, 8.0).outer};
    Course course = hillside(
        {{SurfaceId::fairway, fairway}, {SurfaceId::sand, square_area({14.7, 0.0}, 10.0)}});
    course.paths = {{.rod = {{{-60.0, 40.0}, {-30.0, 70.0}, {30.0, 50.0}}, 2.0}, .smooth = false}};

    const BakedCourse baked = bake(course);

    EXPECT_NEAR(area_covered(baked, SurfaceId::fairway), 50 * 50 - 8 * 8 - 5 * 10, 0.1);
    EXPECT_NEAR(area_covered(baked, SurfaceId::sand), 10 * 10, 0.1);
    EXPECT_NEAR(area_covered(baked, SurfaceId::path),
                2.0 * (std::hypot(30.0, 30.0) + std::hypot(60.0, 20.0)), 0.1);
}

TEST(Bake, BallFeelsACurvedEdgeWithinThreeCentimetresOfTheCurve) {
    const Vec2 centre{3.0, 5.0};
    const BakedCourse baked = bake(hillside({{SurfaceId::green, round_area(centre, 12.0)}}));

    for (int degrees = 0; degrees < 360; ++degrees) {
        const Vec2 outwards = turned({1.0, 0.0}, degrees * unit::degree);
        EXPECT_EQ(floor_at(baked, centre + 11.97 * outwards).surface, SurfaceId::green);
        EXPECT_EQ(floor_at(baked, centre + 12.03 * outwards).surface, SurfaceId::fringe);
        EXPECT_EQ(floor_at(baked, centre + 13.23 * outwards).surface, SurfaceId::rough);
    }
}

TEST(Bake, GroundFollowsALandformToAHandsBreadth) {
    const Landform knoll{.spine = {{9.0, 7.0}}, .radius = 6.0, .height = 1.0};
    const BakedCourse baked = bake({.ground = {.landforms = {knoll}}});

    EXPECT_NEAR(floor_at(baked, {9.0, 7.0}).position.y, 1.0, 0.1);
    EXPECT_NEAR(floor_at(baked, {12.0, 7.0}).position.y, 0.5, 0.1);
    EXPECT_NEAR(floor_at(baked, {9.0, 14.0}).position.y, 0.0, 0.1);
    EXPECT_LT(baked.world.triangle_count(), 1000U);  // A 1 m grid would have 80,000.
}

TEST(Bake, SampledGroundKeepsItsSlope) {
    HeightField field{Grid<float>(12, 12), {-165.0, -165.0}, {30.0, 30.0}};
    for (int row = 0; row < 12; ++row) {
        for (int column = 0; column < 12; ++column) {
            field.heights(column, row) = static_cast<float>(3 * column - row);
        }
    }
    const BakedCourse baked = bake({.ground = {.samples = field}});

    EXPECT_NEAR(floor_at(baked, {-15.0 + 10.0, 15.0 + 6.0}).position.y, 3 * 5 - 6 + 1.0 - 0.2,
                1e-4);
}

TEST(Bake, TeesThatOverlapAreOneLevelOnAHillside) {
    const BakedCourse baked = bake(hillside({{SurfaceId::tee, square_area({-5.0, -5.0}, 10.0)},
                                             {SurfaceId::tee, square_area({3.0, -2.0}, 10.0)}}));

    EXPECT_LT(bounds_of_surface(baked, SurfaceId::tee).size().y, 1e-4);
}

TEST(Bake, GreenOnAHillsideSlopesByUnderFourPerCent) {
    const BakedCourse baked = bake(hillside({{SurfaceId::green, round_area({0.0, 0.0}, 14.0)}}));

    for_each_triangle(baked, [](SurfaceId surface, const std::array<Vec3, 3>& corners) {
        const Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (surface == SurfaceId::green) {
            EXPECT_LT(length(plan(normal)) / normal.y, 0.04);
        }
    });
}

/// Cells of 30 m in whole metres, on a rough slope of about a sixth.
HeightField coarse_heights(int seed) {
    Rng rng(seed);
    HeightField field{Grid<float>(9, 9), {-120.0, -120.0}, {30.0, 30.0}};
    for (int cell = 0; cell < 81; ++cell) {
        field.heights.cells()[cell] = static_cast<float>(300 + 5 * (cell % 9) + rng.below(4));
    }
    return field;
}

TEST(Bake, TeesAndGreensCrowdedByHazardsOnCoarseGroundStayPlayable) {
    for (int seed = 0; seed < 4; ++seed) {
        Course course{
            .ground = {.extent = {{-60.0, -60.0}, {60.0, 60.0}}, .samples = coarse_heights(seed)},
            .regions = {{SurfaceId::water, round_area({-30.0, 0.0}, 15.0)},
                        {SurfaceId::sand, round_area({16.5, 0.0}, 4.0)},
                        {SurfaceId::tee, square_area({-20.0, 16.0}, 8.0)},
                        {SurfaceId::tee, square_area({-11.0, 16.0}, 8.0)},
                        {SurfaceId::green, round_area({0.0, 0.0}, 12.0)}}};
        course.paths = {{SurfaceId::water, {{{-10.0, -17.0}, {40.0, -17.0}}, 2.0}}};
        const BakedCourse baked = bake(course);

        EXPECT_LT(bounds_of_surface(baked, SurfaceId::water).low.y,
                  bounds_of_surface(baked, SurfaceId::green).low.y);
        EXPECT_LT(
            floor_at(baked, {16.5, 0.0}).position.y + 0.3,
            (floor_at(baked, {16.5, 4.2}).position.y + floor_at(baked, {16.5, -4.2}).position.y) /
                2.0);
        for_each_triangle(baked, [](SurfaceId surface, const std::array<Vec3, 3>& corners) {
            const Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
            if (normal.y > 0.05 && (surface == SurfaceId::green || surface == SurfaceId::tee)) {
                EXPECT_LT(length(plan(normal)) / normal.y,
                          surface == SurfaceId::tee ? 0.005 : 0.04);
            }
        });
    }
}

TEST(Bake, ContourPutsATierInASmoothedGreen) {
    const Landform tier{
        .spine = {{10.0, 0.0}}, .radius = 10.0, .plateau = 6.0, .height = 0.5, .contour = true};
    const BakedCourse baked = bake({.ground = {.landforms = {tier}},
                                    .regions = {{SurfaceId::green, round_area({0.0, 0.0}, 14.0)}}});

    EXPECT_NEAR(floor_at(baked, {8.0, 0.0}).position.y - floor_at(baked, {-8.0, 0.0}).position.y,
                0.5, 0.005);
}

TEST(Bake, BunkerIsAHollowWithALip) {
    const BakedCourse baked = bake({.regions = {{SurfaceId::sand, round_area({}, 6.0), -0.8}}});

    EXPECT_NEAR(floor_at(baked, {0.0, 0.0}).position.y, -0.8, 0.03);
    EXPECT_GT(floor_at(baked, {6.1, 0.0}).position.y, 0.15);
    EXPECT_NEAR(floor_at(baked, {12.0, 0.0}).position.y, 0.0, 0.08);
}

TEST(Bake, PondOnAHillsideIsLevelAndBelowItsBanksAndItsIsland) {
    const BakedCourse baked = bake(hillside({{SurfaceId::water, round_area({0.0, 0.0}, 25.0)},
                                             {SurfaceId::green, round_area({0.0, 0.0}, 8.0)}}));

    const Box3 water = bounds_of_surface(baked, SurfaceId::water);
    EXPECT_LT(water.size().y, 1e-4);
    EXPECT_GT(bounds_of_surface(baked, SurfaceId::green).low.y, water.high.y);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        const Vec2 bank = turned({27.0, 0.0}, degrees * unit::degree);
        EXPECT_GT(floor_at(baked, bank).position.y, water.high.y + 0.05);
    }
}

TEST(Bake, StreamAcrossAHillsideIsLevelFromBankToBank) {
    Course course = hillside({});
    course.paths = {{SurfaceId::water, {{{0.0, -40.0}, {0.0, 40.0}}, 6.0}}};
    const BakedCourse baked = bake(course);

    const double level = floor_at(baked, {-2.9, 10.0}).position.y;
    EXPECT_NEAR(floor_at(baked, {2.9, 10.0}).position.y, level, 0.05);
    EXPECT_GT(floor_at(baked, {-5.0, 10.0}).position.y, level + 0.3);
}

/// Water from the origin to `corner`, on ground that rises by `slope` along x and z.
BakedCourse water_on_a_slope(Vec2 corner, Vec2 slope) {
    const Landform plane{Landform::Kind::level, {{0.0, 0.0}}, 3000.0, 2000.0, 0.0, slope};
    const Area strip{{{0.0, 0.0}, {corner.x, 0.0}, corner, {0.0, corner.y}}, {}, false};
    return bake({.ground = {.extent = {Vec2{-30.0}, corner + 30.0}, .landforms = {plane}},
                 .regions = {{SurfaceId::water, strip}}});
}

TEST(Bake, RiverFollowsItsLowerBank) {
    const BakedCourse river = water_on_a_slope({600.0, 20.0}, {0.02, 0.05});

    for (int x = 50; x < 600; x += 50) {
        const double level = floor_at(river, {x, 0.5}).position.y;
        EXPECT_LT(level, 0.02 * x - 0.3) << x;
        EXPECT_GT(level, 0.02 * x - 1.5) << x;  // At one level it would be up to 11 m down.
        EXPECT_NEAR(floor_at(river, {x, 19.5}).position.y, level, 0.25) << x;
    }
    EXPECT_EQ(open_edges(river), river.border.size());
}

TEST(Bake, WaterThatIsShortOrWideOrHardlyFallsIsLevel) {
    const auto fall_of = [](Vec2 corner, double slope) {
        return bounds_of_surface(water_on_a_slope(corner, {slope, 0.0}), SurfaceId::water).size().y;
    };
    EXPECT_LT(fall_of({200.0, 10.0}, 0.05), 1e-4);
    EXPECT_LT(fall_of({1000.0, 80.0}, 0.01), 1e-4);
    EXPECT_LT(fall_of({600.0, 20.0}, 0.005), 1e-4);
}

Course wooded_hole() {
    Course course = hillside({{SurfaceId::fairway, round_area({30.0, 40.0}, 15.0)}});
    course.woods = {{square_area({-200.0, -200.0}, 400.0)}};
    course.holes = {{.tee = Spot{{-40.0, 0.0}},
                     .turns = {{-10.0, -40.0}},
                     .pins = {{{20.0, -40.0}}, {{30.0, -40.0}}, {{500.0, 0.0}}}},
                    {.number = 2, .tee = Spot{{0.0, 0.0}}}};
    return course;
}

TEST(Bake, WoodsStandOnTheGroundClearOfFairwaysAndLinesOfPlay) {
    const BakedCourse baked = bake(wooded_hole());

    const std::vector<Vec2> line{{-40.0, 0.0}, {-10.0, -40.0}, {20.0, -40.0}};
    EXPECT_GT(baked.trees.size(), 60U);
    for (const PlacedTree& tree : baked.trees) {
        EXPECT_EQ(floor_at(baked, plan(tree.foot)).position.y, tree.foot.y);
        EXPECT_GT(distance(plan(tree.foot), {30.0, 40.0}), 15.0 + tree.crown_radius);
        EXPECT_GT(distance_to_polyline(line, plan(tree.foot)), 10.0);
    }
}

TEST(Bake, WoodOnAnImportedMeshKeepsOutOfItsWater) {
    const Mesh land = terrain_mesh({Grid<float>(2, 2), {0.0, 0.0}, {60.0, 60.0}});
    const Terrain shore{
        {{.mesh = land}, {.mesh = translate(land, {60.0, 0.0, 0.0}), .surface = SurfaceId::water}}};

    const BakedCourse baked = bake({.terrain = shore, .woods = {{square_area({}, 120.0)}}});

    EXPECT_GT(baked.trees.size(), 20U);
    for (const PlacedTree& tree : baked.trees) {
        EXPECT_LE(tree.foot.x, 60.0);
    }
}

TEST(Bake, SeedsPickEveryPinOnTheGroundAndNoOther) {
    const BakedCourse baked = bake(wooded_hole());
    ASSERT_EQ(baked.holes.size(), 1U);  // The second has no pin.
    EXPECT_NEAR(baked.holes[0].length, 50.0 + 30.0, 1e-9);

    std::set<long> lengths;
    for (int seed = 0; seed < 20; ++seed) {
        const BakedCourse today = with_pins(baked, seed);
        lengths.insert(std::lround(today.holes[0].length));
        EXPECT_EQ(plan(today.world.cups()[0].centre), plan(today.holes[0].cup));
        EXPECT_EQ(&today.world.bvh(), &baked.world.bvh());
    }
    EXPECT_EQ(lengths, (std::set<long>{80, 90}));
}

TEST(Bake, SpotPicksItsFloorOfAnImportedMesh) {
    const Mesh floor = terrain_mesh({Grid<float>(2, 2), {0.0, 0.0}, {20.0, 20.0}});
    const Terrain storeys{
        {{.mesh = floor}, {.mesh = translate(floor, 5.0 * up), .surface = SurfaceId::wood}}};
    const BakedCourse baked =
        bake({.terrain = storeys,
              .ground = {.surface = SurfaceId::sand},
              .holes = {{.tee = Spot{{3.0, 4.0}}, .pins = {{{12.0, 9.0}, 1.0}}}}});

    EXPECT_NEAR(baked.holes.at(0).tee.y, 5.0, 1e-6);
    EXPECT_NEAR(baked.holes.at(0).cup.y, 0.0, 1e-6);
    EXPECT_EQ(baked.world.ground_below({1.0, 1.0, 2.0}).value().surface, SurfaceId::sand);
}

}  // namespace
}  // namespace lipout
