#include "paths.hpp"

#include <grounds/ground.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

World green_with_cup(bool flagstick = false) {
    return World(SurfaceId::green).with_cup({.flagstick = flagstick});
}

/// A ball that rolls at the cup from just short of it, `offset` metres to the right of its centre.
Shot putt_at_cup(const World& world, double speed, double offset) {
    const Vec3 from = world.ball_position_at({offset, cup_radius + 0.005}).value();
    return simulate(world, {}, rolling_ball(from, {0, 0, -speed}));
}

TEST(Cup, BallThatDropsRestsOnItsFloor) {
    const Outcome outcome = putt_at_cup(green_with_cup(), 0.5, 0.01).outcome;
    EXPECT_EQ(outcome.ending, Ending::holed);
    EXPECT_NEAR(outcome.finish.y, ball_radius - cup_depth, 1e-5);
    EXPECT_LT(outcome.finish_time, 1.5);
}

TEST(Cup, HoldsEveryCentredPuttUpToAboutHolmesLimitAndNoneBeyond) {
    const World green = green_with_cup();
    double limit = 0.0;
    bool missed = false;
    for (int i = 5; i < 500; ++i) {
        const bool holed = putt_at_cup(green, 0.01 * i + 0.1, 0.0).outcome.ending == Ending::holed;
        ASSERT_FALSE(holed && missed) << "holed at " << 0.01 * i + 0.1 << " past " << limit;
        limit = holed ? 0.01 * i + 0.1 : limit;
        missed = !holed;
    }
    EXPECT_NEAR(limit, 1.63, 0.1);
}

/// The greatest speed, to a centimetre a second, up to which every putt on this line drops.
double capture_speed(const World& world, double offset) {
    int centimetres = 30;
    while (putt_at_cup(world, 0.01 * (centimetres + 1), offset).outcome.ending == Ending::holed) {
        ++centimetres;
    }
    return 0.01 * centimetres;
}

TEST(Cup, HoldsSlowerPuttsOffCentreAsHolmesFound) {
    for (const double offset : {0.01, 0.02, 0.03, 0.04}) {
        const double share = offset / cup_radius;
        EXPECT_NEAR(capture_speed(green_with_cup(), offset), 1.63 * (1.0 - share * share), 0.12);
    }
}

TEST(Cup, PuttThatIsJustTooFastLipsOutAndSomeComeBack) {
    const World green = green_with_cup();
    double sharpest_turn = 0.0;
    for (int millimetres = 20; millimetres <= 40; millimetres += 2) {
        const double offset = 0.001 * millimetres;
        const Vec3 finish =
            putt_at_cup(green, capture_speed(green, offset) + 0.01, offset).outcome.finish;
        // The rim throws a ball that enters on the right out to the left.
        EXPECT_LT(finish.x, 0.0) << millimetres;
        sharpest_turn = std::max(sharpest_turn, -heading_of(plan(finish)));
    }
    EXPECT_GT(sharpest_turn, 120.0 * unit::degree);
}

TEST(Cup, FlagstickKeepsAFirmCentredPuttInButNotAGlancingOne) {
    EXPECT_GT(capture_speed(green_with_cup(true), 0.0), capture_speed(green_with_cup(), 0.0) + 0.1);
    EXPECT_NE(putt_at_cup(green_with_cup(true), 3.0, 0.02).outcome.ending, Ending::holed);
}

TEST(Cup, AttractsNothing) {
    const Ball ball = rolling_ball(on_origin + Vec3{cup_radius + 0.0005, 0, 0.3}, {0, 0, -0.6});
    EXPECT_LT(distance(simulate(green_with_cup(), {}, ball).outcome.finish,
                       simulate(World(SurfaceId::green), {}, ball).outcome.finish),
              1e-9);
}

TEST(Cup, RimAddsNoEnergyAndEachPuttEndsHoledOrClear) {
    for (int tenths = 2; tenths <= 30; ++tenths) {
        for (int millimetres = -60; millimetres <= 60; ++millimetres) {
            SCOPED_TRACE(testing::Message() << tenths << " dm/s, " << millimetres << " mm");
            const World green = green_with_cup(millimetres % 2 == 0);
            const Shot shot = putt_at_cup(green, 0.1 * tenths, 0.001 * millimetres);
            ASSERT_LT(greatest_energy_gain(shot), 1e-6);
            if (shot.outcome.ending != Ending::holed) {
                ASSERT_EQ(shot.outcome.ending, Ending::rest);
                ASSERT_NEAR(shot.outcome.finish.y, ball_radius, 1e-4);
            }
        }
    }
}

TEST(Cup, IsCutThroughSlopingAndFinelyDividedGround) {
    const auto height = [](Vec2 p) { return 0.04 * p.x - 0.03 * p.y + 0.2 * p.x * p.x; };
    for (const int cells : {2, 7, 100}) {
        const World green = grid_ground(2.0, cells, SurfaceId::green, height).world().with_cup({});
        EXPECT_EQ(putt_at_cup(green, 0.8, 0.01).outcome.ending, Ending::holed) << cells;
        EXPECT_NE(putt_at_cup(green, 3.0, 0.01).outcome.ending, Ending::holed) << cells;
    }
}

TEST(Cup, LeavesABridgeOverItWhole) {
    TestGround ground = level_ground(4.0, 1, SurfaceId::green);
    ground.add_quad({-1, 0.3, -1}, {-1, 0.3, 1}, {1, 0.3, 1}, {1, 0.3, -1}, SurfaceId::carpet);
    const Outcome outcome =
        simulate(ground.world().with_cup({}), {}, {.position = 0.5 * up}).outcome;
    EXPECT_NEAR(outcome.finish.y, 0.3 + ball_radius, 1e-5);
}

TEST(Cup, FlagstickStopsABallThatFliesIntoIt) {
    const Ball ball{.position = {0, 1, 1}, .velocity = {0, 0, -40}};
    const Shot shot = simulate(green_with_cup(true), {}, ball);
    EXPECT_EQ(shot.impacts.at(0).solid, Solid::flagstick);
    EXPECT_NEAR(shot.impacts.at(0).position.z, ball_radius + flagstick_radius, 1e-4);
    EXPECT_EQ(simulate(green_with_cup(false), {}, ball).impacts.at(0).solid, Solid::ground);
}

}  // namespace
}  // namespace lipout
