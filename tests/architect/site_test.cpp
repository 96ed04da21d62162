#include "sites.hpp"

#include <lipout/architect/land_survey.hpp>
#include <lipout/architect/outlines.hpp>
#include <lipout/architect/site.hpp>
#include <lipout/course/ground_heights.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/polygon.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace lipout {
namespace {

TEST(Site, OfAWideSurveyIsItsGentlestSquareWithTheSameHeights) {
    const auto height = [](Vec2 at) { return 0.02 * at.y + 0.4 * std::max(-at.x, 0.0); };

    const Course site = cleared_site(site_of(5000.0, height));

    EXPECT_NEAR(site.ground.extent.size().x, widest_site, 2.0);
    EXPECT_GT(site.ground.extent.low.x, -100.0);
    EXPECT_LT(site.ground.samples->heights.columns(), 230);
    const Vec2 corner = site.ground.extent.high;
    EXPECT_NEAR(GroundHeights(site.ground, 1).height(corner - 25.0), height(corner - 25.0), 1e-3);
}

TEST(Site, TheSeaAndALakeAreWaterButAPlainRoundedToTheMetreIsNot) {
    const auto water_on = [](const std::function<double(Vec2)>& height, Vec2 point) {
        Course site = site_of(1000.0, height);
        site.altitude = 0.0;
        return LandSurvey(cleared_site(site)).from_water(point);
    };
    const auto coast = [](Vec2 at) { return 0.02 * std::max(at.x, 0.0); };
    const auto lake = [](Vec2 at) { return 300.0 + 0.15 * std::max(length(at) - 200.0, 0.0); };
    const auto plain = [](Vec2 at) { return std::round(40.0 + at.x / 200.0); };

    EXPECT_EQ(water_on(coast, {-100.0, 0.0}), 0.0);
    EXPECT_NEAR(water_on(coast, {100.0, 0.0}), 100.0, 12.0);
    EXPECT_NEAR(water_on(lake, {0.0, 300.0}), 100.0, 12.0);
    EXPECT_GT(water_on(plain, {-450.0, 0.0}), 1000.0);
}

TEST(Site, SurveyGivesTheSlopeAndTheWayToABuildingOrAGapInAMesh) {
    Course site = site_of(400.0, [](Vec2 at) { return 0.06 * at.x - 0.08 * at.y; });
    site.buildings.push_back({{{{50.0, -10.0}, {70.0, -10.0}, {70.0, 10.0}, {50.0, 10.0}}}});
    Terrain island{{{.mesh = terrain_mesh(field_of(400.0, [](Vec2) { return 0.0; }))}}};
    std::vector<std::uint32_t>& indices = island.parts[0].mesh.indices;
    indices.resize(indices.size() / 2);  // The southern half is gone.

    const LandSurvey land(site);

    EXPECT_NEAR(land.slope({-30.0, 20.0}), 0.1, 1e-3);
    EXPECT_NEAR(land.from_bounds({}), 50.0, 1.5);
    EXPECT_NEAR(land.from_bounds({-180.0, 0.0}), 20.0, 1.5);
    EXPECT_NEAR(LandSurvey(level_site(400.0), &island).from_bounds({0.0, -30.0}), 30.0, 2.5);
}

TEST(Outlines, ALobedBunkerHasBaysAndNeverCrossesItself) {
    for (int seed = 0; seed < 40; ++seed) {
        Rng rng(seed);
        const Vec2 radii{12.0 + seed, 5.0 + seed / 4.0};
        const Shape bunker = rewound({rings_of(Area{lobed_outline(radii, rng)}).front()});

        EXPECT_TRUE(is_well_formed({&bunker, 1})) << seed;
        EXPECT_GT(area_of({&bunker, 1}), 1.8 * radii.x * radii.y) << seed;
        // A convex outline is as it was after it has been grown and shrunk again.
        EXPECT_GT(area_of(offset(offset({&bunker, 1}, 40.0), -40.0)), 1.02 * area_of({&bunker, 1}))
            << seed;
    }
}

}  // namespace
}  // namespace lipout
