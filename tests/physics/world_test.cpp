#include "paths.hpp"

#include <grounds/ground.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace lipout {
namespace {

World bridge_over_fairway() {
    TestGround ground = level_ground(20.0, 3, SurfaceId::fairway);
    ground.add_quad({-1, 2, -1}, {1, 2, -1}, {1, 2, 1}, {-1, 2, 1}, SurfaceId::wood);
    return ground.world();
}

TEST(World, FindsTheFloorThatAPointBelongsTo) {
    const World world = bridge_over_fairway();
    EXPECT_EQ(world.ground_at({}).value().surface, SurfaceId::wood);
    EXPECT_EQ(world.ground_below(1.9 * up).value().surface, SurfaceId::fairway);
    EXPECT_EQ(world.ground_near(1.9 * up).value().surface, SurfaceId::wood);
    EXPECT_EQ(world.ground_near(0.9 * up).value().surface, SurfaceId::fairway);
    EXPECT_EQ(world.ground_near(-50.0 * up).value().normal, up);
    EXPECT_FALSE(world.ground_below(-up));
    EXPECT_FALSE(world.ground_at({11, 0}));
}

TEST(World, SetsABallOnTheBridgeOrUnderIt) {
    const World world = bridge_over_fairway();
    EXPECT_DOUBLE_EQ(world.ball_position_at({}).value().y, 2.0 + ball_radius);
    EXPECT_DOUBLE_EQ(world.ball_position_near(0.5 * up).value().y, ball_radius);
}

TEST(World, BallOnASlopeStandsOneRadiusFromItsPlane) {
    const World slope = sloping_ground(16.0, 0.75, SurfaceId::rough).world();
    EXPECT_NEAR(slope.ball_position_at({1, 2}).value().y, 1.5 + ball_radius * 1.25, 1e-12);
}

TEST(World, WithNoTrianglesLosesEveryBall) {
    const World empty = TestGround{}.world();
    EXPECT_FALSE(empty.ground_near({}));
    EXPECT_FALSE(empty.ball_position_at({}));
    EXPECT_TRUE(empty.with_cup({}).cups().empty());
    EXPECT_EQ(simulate(empty, {}, struck(100, 20, 3000)).outcome.ending, Ending::out);
}

TEST(World, VariantsShareItsTreeAndSetTheirCupsOnTheGround) {
    const World world = sloping_ground(16.0, 0.25, SurfaceId::green).world();
    const World variant = world.with_cup({.centre = {0, 99, 4}}).with_turf({.stimp = 12});
    EXPECT_EQ(&variant.bvh(), &world.bvh());
    EXPECT_NEAR(variant.cups()[0].centre.y, 1.0, 1e-12);
    EXPECT_TRUE(world.cups().empty());
}

TEST(World, ShotFiveKilometresFromTheOriginEndsAsOneAtIt) {
    const Vec3 far{5000.0, 64.0, -5000.0};
    const TestGround ground = level_ground(512.0, 64, SurfaceId::fairway);
    Ball ball = struck(120, 16, 7000, 5);
    const Vec3 expected = simulate(ground.world(), {}, ball).outcome.finish + far;
    ball.position += far;
    EXPECT_LT(distance(simulate(moved(ground, far).world(), {}, ball).outcome.finish, expected),
              1e-5);
}

}  // namespace
}  // namespace lipout
