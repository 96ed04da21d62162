#include <lipout/core/units.hpp>
#include <lipout/course/bake.hpp>
#include <lipout/course/climate_data.hpp>
#include <lipout/course/daylight.hpp>
#include <lipout/course/trees.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

TEST(Daylight, NoonSunStandsTowardsTheEquatorAtNinetyLessTheLatitudePlusTheDeclination) {
    for (const double latitude : {56.0, 33.0, -38.0}) {
        const Vec3 sun = sun_direction(latitude, 12.0);
        EXPECT_NEAR(std::asin(sun.y) / unit::degree, 90.0 - std::abs(latitude) + 15.0, 1e-9);
        EXPECT_NEAR(sun.x, 0.0, 1e-12);
        EXPECT_GT(sun.z * latitude, 0.0);  // South is +Z.
    }
}

TEST(Daylight, SunRisesInTheEastSetsInTheWestAndIsNeverDown) {
    for (const double latitude : {-90.0, -45.0, 0.0, 52.0, 80.0}) {
        EXPECT_GT(sun_direction(latitude, 8.0).x, 0.5);
        EXPECT_LT(sun_direction(latitude, 16.0).x, -0.5);
        for (int hour = 0; hour <= 24; ++hour) {
            EXPECT_TRUE(is_unit(sun_direction(latitude, hour)));
            EXPECT_GT(sun_direction(latitude, hour).y, 0.03);
        }
    }
    // On the equator a day is twelve hours long, and the sun climbs two degrees in eight minutes.
    EXPECT_EQ(clock_text(dawn_at(0.0)), "06:08");
    EXPECT_EQ(dawn_at(80.0), 0.0);  // The midnight sun.
}

Course wooded_field(Climate climate) {
    return {.trees = {{{-50.0, 0.0}, TreeKind::broadleaf, 12.0}},
            .woods = {{.area = {.outer = {{0.0, -90.0}, {90.0, -90.0}, {90.0, 90.0}, {0.0, 90.0}},
                                .smooth = false}}},
            .climate = climate};
}

TEST(Climate, GrowsItsOwnPlantsAndKeepsATreeThatWasPlacedByHand) {
    const auto count = [](Climate climate, TreeForm form) {
        const BakedCourse baked = bake(wooded_field(climate));
        EXPECT_EQ(baked.trees.at(0).height, 12.0);
        return std::ranges::count(baked.trees, form, &PlacedTree::form);
    };
    EXPECT_GT(count(Climate::parkland, TreeForm::broadleaf), 20);
    EXPECT_GT(count(Climate::links, TreeForm::gorse), 20);
    EXPECT_GT(count(Climate::heath, TreeForm::pine), 20);
    EXPECT_GT(count(Climate::desert, TreeForm::cactus), 5);
    EXPECT_GT(count(Climate::tropical, TreeForm::palm), 20);
    EXPECT_EQ(count(Climate::tropical, TreeForm::spruce), 0);
    EXPECT_GT(count(Climate::alpine, TreeForm::spruce), 20);
}

TEST(Climate, BallPassesUnderAPalmWhereABroadleafWouldSlowIt) {
    const auto retention = [](Climate climate) {
        const Arc past_the_trunk{{-60.0, 5.5, 1.5}, {20.0, 0.0, 0.0}, {}};
        return bake(wooded_field(climate))
            .world.forest()
            ->drag_along(past_the_trunk, 1.0)
            .retention;
    };
    EXPECT_LT(retention(Climate::parkland), 1.0);
    EXPECT_EQ(retention(Climate::tropical), 1.0);
}

TEST(Climate, SetsTheFirmnessOfTheGroundAlsoAfterAnEdit) {
    const BakedCourse parkland = bake(wooded_field(Climate::parkland));
    EXPECT_EQ(parkland.world.turf(), Turf{});
    EXPECT_GT(rebake(wooded_field(Climate::links), parkland).world.turf().firmness, 1.0);
}

}  // namespace
}  // namespace lipout
