#include <lipout/course/placement.hpp>

#include <lipout/course/survey.hpp>
#include <support/terrains.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

double tee_to_cup(const Hole& hole) {
    return distance(hole.tee->position, hole.pins.front().position);
}

double slope_under(const Terrain& terrain, const Spot& spot) {
    const auto rise = [&](Vec2 step) {
        return height_at(*terrain.field, spot.position + step) -
               height_at(*terrain.field, spot.position);
    };
    return std::hypot(rise({0.01, 0.0}), rise({0.0, 0.01})) / 0.01;
}

TerrainPart level_slab(Vec3 centre, Vec2 size, std::optional<SurfaceId> surface = std::nullopt) {
    Mesh mesh = square_terrain(1.0, 1, [](Vec2) { return 0.0; }).parts[0].mesh;
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = centre + at_height(plan(vertex.position) * size, 0.0);
    }
    return {.mesh = mesh, .surface = surface};
}

TEST(Placement, HoleSuitsGroundOfAnySize) {
    struct Case {
        double side, shortest, longest;
        int par;
    };
    for (const Case& size : {Case{1.0, 0.5, 1.2, 2}, Case{100.0, 60.0, 120.0, 3},
                             Case{600.0, 280.0, 380.0, 4}, Case{50'000.0, 280.0, 380.0, 4}}) {
        const Terrain level = square_terrain(size.side, 1, [](Vec2) { return 7.0; });

        const Hole hole = place_hole(level);

        EXPECT_GT(tee_to_cup(hole), size.shortest);
        EXPECT_LT(tee_to_cup(hole), size.longest);
        EXPECT_EQ(hole.par, size.par);
        EXPECT_EQ(hole.tee->height, 7.0);
    }
}

TEST(Placement, TeeAndCupFindTheLevelSpotsAmongSteepHills) {
    const Terrain hills = square_terrain(300.0, 150, [](Vec2 point) {
        return 8.0 * std::sin(point.x / 15.0) * std::cos(point.y / 19.0);
    });

    const Hole hole = place_hole(hills);

    EXPECT_LT(slope_under(hills, *hole.tee), 0.08);
    EXPECT_LT(slope_under(hills, hole.pins.front()), 0.05);
    EXPECT_GT(tee_to_cup(hole), 150.0);
    EXPECT_LT(hole.pins.front().height, -7.0) << "the cup belongs in a hollow, not on a peak";
}

TEST(Placement, HoleInAMountainRangeLiesOnItsOnePlain) {
    const Vec2 plain{6000.0, -3000.0};
    const Terrain range = square_terrain(20'000.0, 200, [&](Vec2 point) {
        return 0.5 * std::max(distance(point, plain) - 600.0, 0.0);
    });

    const Hole hole = place_hole(range);

    EXPECT_LT(distance(hole.tee->position, plain), 600.0);
    EXPECT_LT(distance(hole.pins.front().position, plain), 600.0);
}

TEST(Placement, NotEvenAWallWithNoThicknessStandsInTheWay) {
    Terrain yard{.parts = {level_slab({0, 0, 0}, {100, 100})}};
    const Hole open = place_hole(yard);
    const Vec2 pillar = mix(open.tee->position, open.pins.front().position, 0.06);
    const Vec3 foot = at_height(pillar, 0.0);
    const Vec3 aside = cross(normalize(at_height(pillar - open.tee->position, 0.0)), up);
    yard.parts.push_back(
        {.mesh = {{{foot - aside}, {foot + aside}, {foot + 5.0 * up}}, {0, 1, 2}}});

    const Hole hole = place_hole(yard);

    const Vec2 forwards = normalize(hole.pins.front().position - hole.tee->position);
    const Vec2 to_pillar = pillar - hole.tee->position;
    EXPECT_TRUE(dot(forwards, to_pillar) < 0.0 || std::abs(cross_2d(forwards, to_pillar)) > 1.0);
}

TEST(Placement, TeeAndCupShareAnIsland) {
    const Terrain sea{.parts = {level_slab({0, 0, 0}, {400, 400}, SurfaceId::water),
                                level_slab({-120, 1, 0}, {80, 300}),
                                level_slab({150, 1, 0}, {40, 40})}};

    const Hole hole = place_hole(sea);

    EXPECT_NEAR(hole.tee->position.x, -120.0, 40.0);
    EXPECT_NEAR(hole.pins.front().position.x, -120.0, 40.0);
}

TEST(Placement, PartWithNoTrianglesIsPassedOver) {
    const TerrainPart slab = level_slab({0, 0, 0}, {100, 100});

    EXPECT_EQ(place_hole({.parts = {TerrainPart{}, slab}}), place_hole({.parts = {slab}}));
}

TEST(Survey, GroundBillionsOfPointsAwayIsPassedOver) {
    const Terrain apart{
        .parts = {level_slab({0, 2, 0}, {10, 10}), level_slab({1e7, 5, 0}, {100, 100})}};

    const Survey close_up = survey(apart, {{1.0, 2.0}, {1.001, 2.001}}, 1);

    EXPECT_EQ(close_up.points(0, 0).height, 2.0);
}

TEST(Placement, NamedTeeAndGreenAreUsed) {
    const Terrain named{.parts = {level_slab({0, 0, 0}, {500, 500}),
                                  level_slab({40, 0.01, 60}, {8, 12}, SurfaceId::tee),
                                  level_slab({-30, 0.01, -50}, {20, 20}, SurfaceId::green)}};

    const Hole hole = place_hole(named);

    EXPECT_LT(distance(hole.tee->position, {40, 60}), 6.0);
    EXPECT_LT(distance(hole.pins.front().position, {-30, -50}), 10.0);
}

}  // namespace
}  // namespace lipout
