#include "paths.hpp"

#include <grounds/ground.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace lipout {
namespace {

constexpr Stepping basic_model{.model = BallModel::basic};

TEST(BasicModel, FallsAsSemiImplicitEulerSays) {
    const Shot shot = simulate(World{}, {}, {.position = 100.0 * up, .velocity = {3, 0, 0}},
                               {BallModel::basic, 0.01});

    // Velocity first: after n steps it has dropped g dt² n (n + 1) / 2.
    const Ball& ball = shot.path.at(200);
    EXPECT_NEAR(ball.position.y, 100.0 - gravity * 1e-4 * 200 * 201 / 2, 1e-9);
    EXPECT_NEAR(ball.position.x, 6.0, 1e-9);
    EXPECT_NEAR(ball.time, 2.0, 1e-9);
}

TEST(BasicModel, BounceHeightsFallByTheSquareOfTheRestitution) {
    const Shot shot =
        simulate(World{}, {}, {.position = on_origin + 8.0 * up}, {BallModel::basic, 1e-4});

    for (std::size_t i = 0; i < 4; ++i) {
        const double top = (shot.impacts.at(i).time + shot.impacts.at(i + 1).time) / 2.0;
        const double expected = 8.0 * std::pow(0.25, static_cast<double>(i + 1));
        EXPECT_NEAR(ball_at(shot, top).position.y - ball_radius, expected, expected * 0.005);
    }
    EXPECT_EQ(shot.outcome.ending, Ending::rest);
}

TEST(BasicModel, SpendsTheRestOfAStepWithTheReflectedVelocity) {
    const double step = 0.1;
    const Ball ball{.position = on_origin + 0.25 * up, .velocity = {4, -10 + gravity * step, 0}};

    const Ball after = ball_at(simulate(World{}, {}, ball, {BallModel::basic, step}), step);

    // It touches a quarter of the way through, and leaves at (0.99 × 4, 0.5 × 10).
    EXPECT_NEAR(after.position.x, 0.025 * 4 + 0.075 * 3.96, 1e-6);
    EXPECT_NEAR(after.position.y, ball_radius + 0.075 * 5, 1e-6);
    EXPECT_NEAR(distance(after.velocity, Vec3{3.96, 5, 0}), 0.0, 1e-12);
}

TEST(BasicModel, MakesSeveralContactsInOneStep) {
    TestGround corner = level_ground(10.0, 1, SurfaceId::wood);
    corner.add_wall({1, -5}, {1, 5}, 0.0, 5.0);
    const Ball ball{.position = {0.8, 0.1, 0.0}, .velocity = {50, -50, 0}};

    const Shot shot = simulate(corner.world(), {}, ball, {BallModel::basic, 0.05});

    EXPECT_EQ(shot.impacts.at(0).normal, up);
    EXPECT_EQ(shot.impacts.at(1).normal, Vec3(-1, 0, 0));
    EXPECT_LT(shot.impacts.at(1).time, 0.05);
}

TEST(BasicModel, CarriesAsInAVacuumWhateverTheSpin) {
    const Outcome outcome =
        simulate(World{}, {}, struck(100, 30, 9000), {BallModel::basic, 1e-3}).outcome;
    const double speed = 100 * unit::mph;
    EXPECT_NEAR(-outcome.landing.z, speed * speed * std::sin(pi / 3) / gravity, 0.05);
}

TEST(BasicModel, WindIsASteadyForce) {
    const Shot shot = simulate(World{}, {.wind = {8, 0, 0}}, {.position = 50.0 * up}, basic_model);
    const double after_one_second = shot.path.at(240).velocity.x;
    EXPECT_GT(after_one_second, 0.1);
    EXPECT_NEAR(shot.path.at(480).velocity.x, 2.0 * after_one_second, 1e-12);
}

TEST(BasicModel, EndsOnAGentleSlopeAndInABowl) {
    const Ball ball{.position = {1, 2, 0}, .velocity = {2, 0, -3}};
    const World slope = sloping_ground(2000.0, 0.01, SurfaceId::fairway).world();
    const World bowl =
        grid_ground(20.0, 10, SurfaceId::green, [](Vec2 p) { return 0.4 * length(p); }).world();
    for (const World& world : {slope, bowl}) {
        const Outcome outcome = simulate(world, {}, ball, basic_model).outcome;
        EXPECT_EQ(outcome.ending, Ending::rest);
        EXPECT_LT(outcome.finish_time, 30.0);
    }
}

TEST(BasicModel, DropsIntoTheCup) {
    const World world = World(SurfaceId::green).with_cup({});
    EXPECT_EQ(simulate(world, {}, {.position = {0.01, 0.1, 0}}, basic_model).outcome.ending,
              Ending::holed);
}

}  // namespace
}  // namespace lipout
