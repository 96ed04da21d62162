#include "paths.hpp"

#include <grounds/ground.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

class Solids : public testing::TestWithParam<BallModel> {
protected:
    [[nodiscard]] static Shot play(const World& world, const Ball& ball) {
        return simulate(world, {}, ball, {.model = GetParam()});
    }
};

/// Eight closed rooms round the origin, each a 2 m cube with walls of no thickness.
World eight_rooms() {
    TestGround ground;
    for (int axis = 0; axis < 3; ++axis) {
        for (const double place : {-2.0, 0.0, 2.0}) {
            const auto corner = [&](double u, double v) {
                Vec3 point;
                point[axis] = place;
                point[(axis + 1) % 3] = u;
                point[(axis + 2) % 3] = v;
                return point;
            };
            ground.add_quad(corner(-2, -2), corner(2, -2), corner(2, 2), corner(-2, 2),
                            axis == 1 ? SurfaceId::fairway : SurfaceId::wood);
        }
    }
    return ground.world();
}

TEST_P(Solids, StopABallAtNinetyMetresASecondFromAnyAngleAndEitherSide) {
    const World rooms = eight_rooms();
    for (int i = 0; i < (GetParam() == BallModel::full ? 1000 : 200); ++i) {
        Rng rng(1, i);
        const Vec3 room = sign(random_direction(rng));
        const Vec3 from = room * random_point(rng, {Vec3{0.1}, Vec3{1.9}});
        // In turn: the corner that all rooms share, an edge, a wall and the floor or ceiling.
        const std::array targets{Vec3{}, Vec3{0, 1, 0}, Vec3{0, 1, 1}, Vec3{1, 0, 1}};
        const Shot shot = play(rooms, {from, 90.0 * normalize(room * targets[i % 4] - from)});
        ASSERT_EQ(shot.outcome.ending, Ending::rest) << "ball " << i;
        for (const Ball& ball : shot.path) {
            const Vec3 from_middle = abs(ball.position - room);
            ASSERT_LT(std::max({from_middle.x, from_middle.y, from_middle.z}),
                      1.0 - ball_radius + 1e-6)
                << "ball " << i;
        }
    }
}

TEST_P(Solids, NoneOfTwoThousandSteepBallsEndsUnderCoarseTerrain) {
    const TestGround ground = grid_ground(600.0, 12, SurfaceId::fairway, [](Vec2 p) {
        return 8.0 * std::sin(p.x / 45.0) * std::cos(p.y / 60.0);
    });
    const World world = ground.world();
    const int count = GetParam() == BallModel::full ? 2000 : 100;
    for (int i = 0; i < count; ++i) {
        Rng rng(2, i);
        const Vec3 direction = normalize(random_direction(rng) * 0.5 - up);
        const Ball ball{random_point(rng, {{-280, 10, -280}, {280, 30, 280}}),
                        direction * rng.uniform(5.0, 90.0)};
        const Outcome outcome = play(world, ball).outcome;
        const auto below = world.ground_at(plan(outcome.finish));
        ASSERT_EQ(outcome.ending, below ? Ending::rest : Ending::out) << "ball " << i;
        if (below) {
            ASSERT_NEAR(outcome.finish.y - below->position.y, ball_radius, 0.002) << "ball " << i;
        }
    }
}

TEST_P(Solids, DriveOffEachEdgeOfASmallMeshEndsOutAsItComesDown) {
    const World patch = level_ground(10.0, 4, SurfaceId::fairway).world();
    for (const double direction : {0.0, 90.0, 180.0, -90.0}) {
        const Outcome outcome = play(patch, struck(171, 10.4, 2545, 0, direction)).outcome;
        EXPECT_EQ(outcome.ending, Ending::out);
        EXPECT_LT(outcome.finish_time, 8.0);
        EXPECT_EQ(outcome.landing, outcome.finish);
    }
}

TEST_P(Solids, BallThatStartsSunkInTheGroundIsLiftedOntoIt) {
    for (const double height : {0.02, 0.0, -0.015}) {
        const Outcome outcome = play(World{}, {.position = height * up}).outcome;
        EXPECT_EQ(outcome.ending, Ending::rest);
        EXPECT_NEAR(outcome.finish.y, ball_radius, 1e-3);
    }
    EXPECT_EQ(play(World{}, {.position = -up}).outcome.ending, Ending::out);
}

TEST_P(Solids, BallJamsInASlotNarrowerThanItself) {
    TestGround slot;
    for (const double side : {-1.0, 1.0}) {
        slot.add_quad({0, 0, -5}, {0, 0, 5}, {0.05 * side, 2, 5}, {0.05 * side, 2, -5},
                      SurfaceId::rock);
    }
    const Outcome outcome = play(slot.world(), {{0.01, 1.9, 0}, {1, -60, 0}}).outcome;
    EXPECT_EQ(outcome.ending, Ending::rest);
    EXPECT_NEAR(outcome.finish.y, ball_radius * std::hypot(1.0, 40.0), 1e-3);
}

TEST_P(Solids, WaterEndsAShotThatTouchesItButNotOneThatCarriesIt) {
    TestGround ground = level_ground(2000.0, 1, SurfaceId::rough);
    ground.add_quad({-9, 0.01, -5}, {9, 0.01, -5}, {9, 0.01, -50}, {-9, 0.01, -50},
                    SurfaceId::water);
    const Outcome wet = play(ground.world(), struck(40, 30, 3000)).outcome;
    EXPECT_EQ(wet.ending, Ending::water);
    EXPECT_EQ(wet.surface, SurfaceId::water);
    EXPECT_EQ(wet.finish, wet.landing);
    EXPECT_EQ(play(ground.world(), struck(90, 30, 3000)).outcome.ending, Ending::rest);
}

TEST_P(Solids, BallThatStopsOutOfBoundsIsOut) {
    EXPECT_EQ(play(World(SurfaceId::out_of_bounds), struck(40, 30, 3000)).outcome.ending,
              Ending::out);
}

INSTANTIATE_TEST_SUITE_P(Models, Solids, testing::Values(BallModel::full, BallModel::basic),
                         [](const auto& info) {
                             return info.param == BallModel::full ? "Full" : "Basic";
                         });

}  // namespace
}  // namespace lipout
