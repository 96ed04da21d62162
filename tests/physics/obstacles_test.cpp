#include "paths.hpp"

#include <grounds/ground.hpp>

#include <gtest/gtest.h>
#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

namespace lipout {
namespace {

World plane_with_tree(const SolidTree& tree) {
    return World{}.with_trees({&tree, 1});
}

/// A carpet 1.2 m by 4 m, with walls too high to jump.
TestGround walled_lane() {
    TestGround lane = level_ground(6.0, 3, SurfaceId::carpet);
    lane.add_box({{-0.6, -1.0, -2.0}, {0.6, 30.0, 2.0}});
    return lane;
}

/// Slides right up to each wall of the lane.
Mover gate_at(double z) {
    TestGround block;
    block.add_box({{-0.25, 0.0, z - 0.05}, {0.25, 0.15, z + 0.05}});
    return block.mover({.slide = {0.35, 0, 0}, .period = 3.0});
}

Mover sails_at(double z) {
    TestGround sails;
    sails.add_box({{-0.06, 0.005, z - 0.01}, {0.06, 1.195, z + 0.01}});
    sails.add_box({{-0.595, 0.54, z - 0.01}, {0.595, 0.66, z + 0.01}});
    return sails.mover({.pivot = {0, 0.6, z}, .axis = {0, 0, 1}, .period = 4.0});
}

/// Flush with the floor.
Mover turntable(bool with_vane) {
    TestGround disc;
    for (int i = 0; i < 32; ++i) {
        disc.add_triangle({}, 0.5 * heading_vector(pi * i / 16),
                          0.5 * heading_vector(pi * (i + 1) / 16), SurfaceId::carpet);
    }
    if (with_vane) {
        disc.add_box({{-0.45, 0.0, -0.01}, {0.45, 0.06, 0.01}});
    }
    return disc.mover({.axis = up, .period = 4.0});
}

TEST(Trees, TrunkDeflectsTheBallFromItsRoundSide) {
    const World world = plane_with_tree({.foot = {0, 0, -10}, .trunk_radius = 0.3, .density = 0.0});
    const double offset = (0.3 + ball_radius) / 2.0;

    const Impact hit = simulate(world, vacuum, {{offset, 2, 0}, {0, 0, -50}}).impacts.at(0);

    EXPECT_EQ(hit.solid, Solid::trunk);
    EXPECT_LT(distance(hit.normal, Vec3{0.5, 0, std::sqrt(0.75)}), 1e-5);
    EXPECT_EQ(world.ground_at({0, -10}).value().position.y, 0.0);
}

TEST(Trees, FoliageSlowsTheBallExponentiallyWithDepth) {
    const World world = plane_with_tree(
        {.foot = {0, 0, -5}, .trunk_radius = 0.0, .crown_radii = {3.0, 40.0}, .density = 0.2});

    const Shot shot = simulate(world, vacuum, {{0, 7, 0}, {0, 0, -70}});

    EXPECT_NEAR(shot.outcome.landing_velocity.z, -70.0 * std::exp(-0.2 * 6.0), 0.1);
    EXPECT_EQ(shot.impacts.at(0).solid, Solid::foliage);
    EXPECT_NEAR(shot.impacts.at(0).position.z, -2.0, 0.3);
    EXPECT_EQ(shot.impacts.at(1).solid, Solid::ground);
}

TEST(Trees, BallThatIsPutInsideATrunkCanBePlayedOut) {
    const World world = plane_with_tree({.trunk_radius = 0.5});
    EXPECT_EQ(simulate(world, {}, struck(30, 10, 2000)).outcome.finish,
              simulate(World{}, {}, struck(30, 10, 2000)).outcome.finish);
}

TEST(Trees, NoBallEntersATrunkOrHangsInADenseWood) {
    Rng rng(1);
    const World ground = rolling_ground(900.0, 60).world();
    std::vector<SolidTree> trees(3000);
    for (SolidTree& tree : trees) {
        const Vec3 place = random_point(rng, {Vec3{-150.0}, Vec3{150.0}});
        tree = {.foot = ground.ground_at(plan(place)).value().position, .trunk_radius = 0.5};
    }
    const World wood = ground.with_trees(trees);
    for (int i = 0; i < 300; ++i) {
        const Outcome outcome = simulate(wood, {}, random_full_shot(wood, rng)).outcome;
        ASSERT_EQ(outcome.ending, Ending::rest) << "ball " << i;
        ASSERT_LT(outcome.finish.y - wood.ground_at(plan(outcome.finish))->position.y, 0.03) << i;
        for (const SolidTree& tree : trees) {
            ASSERT_GT(distance(plan(tree.foot), plan(outcome.finish)), 0.5) << "ball " << i;
        }
    }
}

TEST(Movers, PoseIsTheTurnAndTheSlideThatTrigonometryGives) {
    const Movement movement{{1, 2, 3}, {0, 3, 4}, {0.5, 0, 0}, -7.0, 0.1};
    for (int i = 0; i < 100; ++i) {
        const double angle = 2.0 * pi * (0.1 - 0.37 * i / 7.0);
        const Vec3 expected =
            movement.pivot + movement.slide * std::sin(angle) +
            angleAxis(angle, Vec3{0, 0.6, 0.8}) * (Vec3{5, 0, 1} - movement.pivot);
        EXPECT_LT(distance(Vec3{pose_at(movement, 0.37 * i) * Vec4{5, 0, 1, 1}}, expected), 1e-11);
    }
}

TEST(Movers, GateStopsAPuttOrLetsItByAsTheClockSays) {
    const World world = walled_lane().world().with_movers({gate_at(0.0)});
    Ball putt = rolling_ball({0, ball_radius, 0.2}, {0, 0, -1.2});
    EXPECT_GT(simulate(world, {}, putt).outcome.finish.z, 0.0);
    putt.time = 0.6;
    EXPECT_LT(simulate(world, {}, putt).outcome.finish.z, -0.3);
}

TEST(Movers, BallReboundsFromAMovingFaceAsFromAStillOneInItsFrame) {
    TestGround bat;
    bat.add_wall({0, -1}, {0, 1}, 5.0, 9.0);
    const World world = World{}.with_movers({bat.mover({.slide = {10, 0, 0}, .period = 2.0 * pi})});

    const Shot shot = simulate(world, vacuum, {.position = {0.1, 7, 0}});

    EXPECT_NEAR(ball_at(shot, 0.05).velocity.x,
                10.0 * (1.0 + world.surface(SurfaceId::wood).restitution), 0.01);
}

TEST(Movers, GateComesAndPushesARestingBall) {
    const World world = World(SurfaceId::carpet).with_movers({gate_at(0.0)});
    const Shot shot = simulate(world, {}, {.position = {-0.4, ball_radius, 0}});
    EXPECT_EQ(ball_at(shot, 1.0).position.x, -0.4);
    EXPECT_LT(shot.outcome.finish.x, -0.6 - ball_radius + 1e-3);
    EXPECT_EQ(shot.outcome.ending, Ending::rest);
}

TEST(Movers, GateSqueezesABallOutAlongTheWallAndNotThroughIt) {
    const World world = walled_lane().world().with_movers({gate_at(0.0)});
    const Outcome outcome = simulate(world, {}, {.position = {0.5, ball_radius, 0.01}}).outcome;
    EXPECT_EQ(outcome.ending, Ending::rest);
    EXPECT_LT(outcome.finish.x, 0.6 - ball_radius + 1e-6);
    EXPECT_GT(outcome.finish.z, 0.05 + ball_radius);
}

TEST(Movers, TurntableCarriesABallRoundAndShedsIt) {
    const World world = World(SurfaceId::carpet).with_movers({turntable(false)});
    const Shot shot = simulate(world, {}, {.position = {0.2, ball_radius, 0}});
    EXPECT_LT(ball_at(shot, 0.5).position.z, -0.03);
    EXPECT_GT(length(plan(shot.outcome.finish)), 0.49);
    EXPECT_LT(shot.outcome.finish_time, 10.0);
    EXPECT_LT(shot.outcome.apex, 0.002);
}

TEST(Movers, NoPuttPassesThroughAWallOrAMoverOrGoesOnForEver) {
    const World world =
        walled_lane().world().with_movers({gate_at(1.0), turntable(true), sails_at(-1.0)});
    for (int i = 0; i < 300; ++i) {
        Rng rng(4, i);
        Ball putt{{rng.uniform(-0.5, 0.5), ball_radius, i % 2 == 0 ? 1.7 : -1.7},
                  heading_vector(rng.uniform(-pi, pi)) * rng.uniform(0.5, 15.0)};
        putt.time = rng.uniform(0.0, 100.0);
        const Shot shot = simulate(world, {}, putt);
        ASSERT_EQ(shot.outcome.ending, Ending::rest) << "putt " << i;
        for (const Ball& ball : shot.path) {
            ASSERT_LT(std::abs(ball.position.x), 0.6 - ball_radius + 1e-6) << "putt " << i;
            ASSERT_GT(ball.position.y, ball_radius - 1e-6) << "putt " << i;
        }
    }
}

TEST(Walls, TopspinDoesNotLiftAPuttOverTheUprightEdgeOfACorner) {
    TestGround ground = level_ground(40.0, 1, SurfaceId::carpet);
    ground.add_wall({0, -1}, {-1, -2}, 0.0, 0.12);
    ground.add_wall({0, -1}, {1, -2}, 0.0, 0.12);
    const Shot shot = simulate(ground.world(), {}, rolling_ball(on_origin, {0, 0, -15}));
    EXPECT_FALSE(leaves_ground(shot));
    EXPECT_GT(shot.outcome.finish.z, -1.0);
}

TEST(Walls, BallRunsRoundACurvedWallWithoutCatchingOnItsJoints) {
    for (const int sides : {24, 96, 720}) {
        TestGround ground = level_ground(4.0, 5, SurfaceId::carpet);
        ground.add_ring(1.0, sides, 0.1);
        const Shot shot =
            simulate(ground.world(), {}, rolling_ball({0.96, ball_radius, 0}, {0, 0, -4}));

        // No joint takes more than a tenth of its speed or turns it back, and it gets half way.
        for (std::size_t i = 1; i < shot.path.size(); ++i) {
            const Ball& before = shot.path[i - 1];
            const Ball& after = shot.path[i];
            if (before.time == after.time && length(before.velocity) > 0.1) {
                ASSERT_GT(length(after.velocity), 0.9 * length(before.velocity)) << sides;
            }
            ASSERT_GE(cross(after.position, after.velocity).y, 0.0) << sides;
        }
        EXPECT_TRUE(
            std::ranges::any_of(shot.path, [](const Ball& b) { return b.position.x < -0.95; }));
        EXPECT_FALSE(leaves_ground(shot));
    }
}

}  // namespace
}  // namespace lipout
