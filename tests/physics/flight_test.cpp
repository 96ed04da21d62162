#include "paths.hpp"

#include <grounds/ground.hpp>
#include <lipout/physics/aerodynamics.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace lipout {
namespace {

Outcome on_the_plane(const Ball& ball, const Air& air = {}) {
    return simulate(World{}, air, ball).outcome;
}

TEST(Flight, TourDriveCarriesWithinEightYardsOf282) {
    EXPECT_NEAR(-on_the_plane(struck(171, 10.4, 2545)).landing.z / unit::yard, 282.0, 8.0);
}

TEST(Flight, InAVacuumIsAParabola) {
    const Outcome outcome = on_the_plane(struck(100, 30, 3000), vacuum);
    const double speed = 100 * unit::mph;
    EXPECT_NEAR(-outcome.landing.z, speed * speed * std::sin(pi / 3) / gravity, 1e-6);
    EXPECT_NEAR(outcome.apex, speed * speed / (8.0 * gravity), 1e-9);
    EXPECT_NEAR(outcome.landing_time, speed / gravity, 1e-7);
}

TEST(Flight, PositiveAxisAndDirectionGoRight) {
    EXPECT_GT(on_the_plane(struck(150, 12, 3000, 15, 0)).landing.x, 10.0);
    EXPECT_GT(on_the_plane(struck(150, 12, 3000, 0, 5)).landing.x, 10.0);
}

TEST(Flight, OppositeAxesAndDirectionsGiveExactMirrorImages) {
    const Shot fade = simulate(World{}, {}, struck(150, 12, 3000, 15, -2));
    const Shot draw = simulate(World{}, {}, struck(150, 12, 3000, -15, 2));
    ASSERT_EQ(fade.path.size(), draw.path.size());
    for (std::size_t i = 0; i < fade.path.size(); ++i) {
        ASSERT_EQ(fade.path[i].position * Vec3(-1, 1, 1), draw.path[i].position) << i;
    }
}

TEST(Flight, HeadwindCostsMoreThanTailwindGives) {
    const auto carry = [](double headwind) {
        return -on_the_plane(struck(130, 14.7, 6088), {.wind = {0, 0, headwind}}).landing.z;
    };
    EXPECT_GT(carry(-9.0), carry(0.0) + 10.0);
    EXPECT_GT(carry(0.0) - carry(9.0), carry(-9.0) - carry(0.0));
}

TEST(Flight, WindGrowsWithTheLogarithmOfHeight) {
    const Wind air({.wind = {1, 0, 0}});
    for (const double height : {2.0, 10.0, 40.0}) {
        EXPECT_NEAR(air.at(height, 0.0).x, std::log(height / 0.03) / std::log(10 / 0.03), 0.01);
    }
}

TEST(Flight, BackspinLiftsABallThatIsStruckLevel) {
    EXPECT_GT(-on_the_plane(struck(170, 0, 5000)).landing.z, 50.0);
}

TEST(Flight, DefaultStepLandsWithinTwoMillimetresOfAVeryShortOne) {
    const Ball ball = struck(171, 10.4, 2545, 10);
    const Outcome fine = simulate(World{}, {}, ball, {.step = 0.001}).outcome;
    EXPECT_LT(distance(on_the_plane(ball).landing, fine.landing), 0.002);
}

TEST(Playback, FollowsTheBallBetweenStepsAndHoldsItAtTheEnds) {
    const Ball ball = struck(120, 16, 7000, 5);
    const Shot shot = simulate(World{}, {}, ball);
    const Shot fine = simulate(World{}, {}, ball, {.step = 0.002});
    for (const Ball& truth : fine.path) {
        const Vec3 shown = ball_at(shot, truth.time).position;
        ASSERT_LT(distance(shown, truth.position), 0.002) << truth.time;
        ASSERT_GT(shown.y, ball_radius - 1e-3);
    }
    EXPECT_EQ(ball_at(shot, -1.0).position, ball.position);
    EXPECT_EQ(ball_at(shot, 1e9).position, shot.outcome.finish);
    EXPECT_EQ(ball_at(shot, 1e9).phase, Phase::resting);
}

TEST(Batch, GivesTheSameBitsAsOneShotAtATime) {
    const World world = rolling_ground(500.0, 60).world();
    const Air air{.wind = {3, 0, -2}};
    std::vector<Ball> balls;
    for (int i = 0; i < 301; ++i) {
        Rng rng(3, i);
        balls.push_back(random_full_shot(world, rng));
    }
    std::vector<Outcome> outcomes(balls.size());

    simulate_batch(world, air, balls, outcomes, 3);

    for (std::size_t i = 0; i < balls.size(); ++i) {
        ASSERT_EQ(outcomes[i], simulate(world, air, balls[i]).outcome) << "ball " << i;
    }
}

}  // namespace
}  // namespace lipout
