#include <lipout/course/bake.hpp>

#include "sketches.hpp"

#include <lipout/core/error.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/mesh/primitives.hpp>
#include <lipout/physics/simulate.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

double top_at(const BakedCourse& baked, Vec2 point) {
    return baked.world.ground_at(point).value().position.y;
}

/// Of a ball that is already rolling on the level floor at a height of 0.
Shot rolled(const BakedCourse& baked, Vec2 from, Vec2 velocity, double time = 0.0) {
    const Vec3 motion = at_height(velocity, 0.0);
    return simulate(baked.world, {},
                    {at_height(from, ball_radius), motion, cross(up, motion) / ball_radius, time});
}

/// By the divergence theorem, so it is right only for closed solids that face outwards.
double volume_of_parts(const BakedCourse& baked) {
    double volume = 0.0;
    for (const GroundPiece& piece : baked.parts) {
        const Mesh& mesh = *piece.mesh;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](std::size_t k) {
                return Vec3{mesh.vertices[mesh.indices[i + k]].position};
            };
            volume += dot(corner(0), cross(corner(1), corner(2))) / 6.0;
        }
    }
    return volume;
}

Course yard_with(Track track) {
    Course course = carpet_yard();
    course.tracks = {std::move(track)};
    return course;
}

TEST(Walls, ClosedWallKeepsEveryPuttIn) {
    Course course = carpet_yard();
    const std::vector<Vec2> star{{0, -3}, {1, -1}, {3, 0}, {1, 1}, {0, 3}, {-1, 1}, {-3, 0}};
    course.walls = {{.rod = {star, 0.02, true}}};
    const BakedCourse baked = bake(course);

    for (int degrees = 0; degrees < 360; degrees += 3) {
        const Shot shot = rolled(baked, {}, turned({15.0, 0.0}, degrees * unit::degree));
        EXPECT_EQ(shot.outcome.ending, Ending::rest);
        EXPECT_TRUE(contains(star, plan(shot.outcome.finish))) << degrees;
    }
}

TEST(Walls, BallRunsAlongACurvedWallWithoutCatching) {
    Course course = carpet_yard();
    course.walls = {{.rod = {regular_polygon({}, 2.0, 16), 0.1, true}, .smooth = true}};
    const Vec2 start{0.0, -1.95 + ball_radius + 2e-4};
    const Shot along = rolled(bake(course), start, {4.0, 0.0});

    // A catch would take much of the speed at once; carpet and wood take about 0.015 m/s in 10 ms.
    for (int step = 0; step < 200; ++step) {
        const Ball ball = ball_at(along, step * 0.01);
        const Ball next = ball_at(along, (step + 1) * 0.01);
        EXPECT_LT(length(ball.velocity) - length(next.velocity), 0.04);
        EXPECT_LT(ball.position.y, ball_radius + 0.002);
        EXPECT_GT(length(plan(ball.position)), 1.9);
    }
}

TEST(Walls, WallRisesOverAHumpAndADeckButPassesUnderABridge) {
    Course course = yard_with({Track::Kind::bridge, {{{6, -2}, {6, 2}}, 1.0}, false, 0.6});
    course.ground.landforms = {{.spine = {{-4.0, 0.0}}, .radius = 2.0, .height = 0.5}};
    course.decks = {{square_area({0.0, -1.0}, 2.0), 0.3}};
    course.walls = {{.rod = {{{-9, 0}, {9, 0}}, 0.1}, .height = 0.1}};
    const BakedCourse baked = bake(course);

    EXPECT_NEAR(top_at(baked, {-8.0, 0.0}), 0.1, 0.01);
    EXPECT_NEAR(top_at(baked, {-4.0, 0.0}), 0.6, 0.01);
    EXPECT_NEAR(top_at(baked, {1.0, 0.0}), 0.4, 0.01);
    EXPECT_NEAR(top_at(baked, {6.0, 0.0}), 0.6, 0.01);
    EXPECT_NEAR(baked.world.ground_below({6.0, 0.4, 0.0}).value().position.y, 0.1, 0.01);
}

TEST(Walls, TooManyPointsAreRefused) {
    Course course = carpet_yard();
    course.walls = {{.rod = {regular_polygon({}, 9.0, 5001)}}};

    EXPECT_THROW((void)bake(course), Error);
}

TEST(Tracks, RampLeadsOntoItsDeckWithNoStep) {
    Course course = yard_with({Track::Kind::ramp, {{{0, 2}, {0, 0}}, 1.0}, false, 0.25});
    course.decks = {{square_area({-4.0, -8.0}, 8.0), 0.3}};
    const BakedCourse baked = bake(course);

    const Shot shot = rolled(baked, {0.0, 3.0}, {0.0, -3.8});
    EXPECT_NEAR(shot.outcome.finish.y, 0.3 + ball_radius, 1e-4);
    EXPECT_NEAR(top_at(baked, {0.0, 0.001}), 0.3, 1e-3);
    EXPECT_GT(rolled(baked, {0.0, 3.0}, {0.0, -2.0}).outcome.finish.z, 1.5);  // It rolls back.
}

TEST(Tracks, OneBallCrossesABridgeAndAnotherPassesUnder) {
    const BakedCourse baked =
        bake(yard_with({Track::Kind::bridge, {{{0, 2}, {0, -2}}, 0.8}, false, 0.3}));

    const Outcome over = rolled(baked, {0.0, 3.0}, {0.0, -3.8}).outcome;
    const Outcome under = rolled(baked, {-1.0, 0.0}, {2.0, 0.0}).outcome;
    EXPECT_NEAR(over.apex, 0.3, 0.005);
    EXPECT_LT(over.finish.z, -2.0);
    EXPECT_GT(under.finish.x, 1.0);
    EXPECT_EQ(under.bounces, 0);
}

TEST(Tracks, BankIsHighOnTheOutsideOfItsBend) {
    for (const double side : {-1.0, 1.0}) {
        const BakedCourse baked = bake(yard_with(
            {Track::Kind::bank, {{{0, 3}, {2 * side, 0}, {0, -3}}, 1.0}, true, 0.4, false}));

        EXPECT_NEAR(top_at(baked, {2.49 * side, 0.0}), 0.4, 0.01);
        EXPECT_NEAR(top_at(baked, {1.51 * side, 0.0}), 0.0, 0.01);
    }
}

TEST(Tracks, TunnelIsAClosedShellThatABallRollsThrough) {
    const BakedCourse baked =
        bake(yard_with({Track::Kind::tunnel, {{{0, 1}, {0, -1}}, 0.4}, false, 0.25}));

    const Outcome outcome = rolled(baked, {0.0, 2.0}, {0.0, -3.0}).outcome;
    EXPECT_LT(outcome.finish.z, -1.0);
    EXPECT_EQ(outcome.bounces, 0);
    EXPECT_NEAR(baked.world.raycast({0, 0.1, 0}, up).value().position.y, 0.25, 1e-3);
    // Half a ring from 0.2 to 0.22 m and two sides of 0.07 by 0.02 m, 2 m long.
    EXPECT_NEAR(volume_of_parts(baked), 2.0 * (pi / 2.0 * (0.0484 - 0.04) + 0.0028), 1e-3);
}

TEST(Tracks, ClosedTunnelIsMitredWhereItMeetsItself) {
    const std::vector<Vec2> square{{-2, -2}, {2, -2}, {2, 2}, {-2, 2}};
    const BakedCourse baked =
        bake(yard_with({Track::Kind::tunnel, {square, 0.4, true}, false, 0.25}));

    // The outside of the roof is a round arch of 0.22 m on sides of 0.05 m.
    const double roof = 0.05 + std::sqrt(0.22 * 0.22 - 0.1 * 0.1);
    for (const Vec2 corner : square) {
        EXPECT_NEAR(top_at(baked, corner * Vec2{1.05, 1.04}), roof, 0.005);
    }
}

TEST(Tracks, LoopNeedsTheSpeedThatHoldsABallAtItsTop) {
    const BakedCourse baked = bake(yard_with(
        {Track::Kind::loop, {{{0, 0.6}, {0, -0.6}}, 0.2}, false, 0.5, true, SurfaceId::wood}));
    // A rolling sphere with no losses needs v² = 2.7 g r at the foot.
    const double least = std::sqrt(2.7 * gravity * (0.25 - ball_radius));

    const Outcome fast = rolled(baked, {0.0, 0.5}, {0.0, -1.4 * least}).outcome;
    EXPECT_NEAR(fast.apex, 0.5 - 2.0 * ball_radius, 0.005);
    EXPECT_LT(fast.finish.z, -0.6);
    EXPECT_LT(rolled(baked, {0.0, 0.5}, {0.0, -0.9 * least}).outcome.apex, 0.44);
}

TEST(Decks, OpenDeckHasAFloorOverAndUnderIt) {
    Course course = carpet_yard();
    course.decks = {{square_area({-1.0, -1.0}, 2.0), 0.5, true}};
    course.holes = {{.tee = Spot{{0.0, 0.0}}, .pins = {{{0.2, 0.0}, 0.0}}}};
    const BakedCourse baked = bake(course);

    EXPECT_NEAR(baked.holes.at(0).tee.y, 0.5, 1e-6);
    EXPECT_NEAR(baked.holes.at(0).cup.y, 0.0, 1e-6);
    EXPECT_EQ(rolled(baked, {-2.0, 0.0}, {2.0, 0.0}).outcome.ending, Ending::holed);
}

TEST(Sprites, LyingSpriteKeepsItsHoleAndWearsItsPicture) {
    Course course = carpet_yard();
    course.sprites = {{picture_frame(), {{2.0, 3.0}}, 0.0, 2.0, 0.2}};
    const BakedCourse baked = bake(course);

    EXPECT_NEAR(top_at(baked, {2.0, 3.0}), 0.0, 1e-6);
    EXPECT_NEAR(top_at(baked, {2.55, 3.0}), 0.2, 1e-6);
    EXPECT_NEAR(volume_of_parts(baked), (4.0 - 1.0) * (0.2 + 0.02), 1e-4);
    for (const Vertex& vertex : baked.parts.at(0).mesh->vertices) {
        const glm::ivec2 pixel{vertex.uv * 40.0F};
        EXPECT_EQ((*baked.parts[0].texture)(pixel.x, pixel.y), rgb(0xFF0000));
        EXPECT_NEAR(vertex.uv.y, (vertex.position.z - 2.0) / 2.0, 0.02);  // Its top is north.
    }
}

TEST(Sprites, UprightSpriteStandsAcrossItsHeading) {
    Course course = carpet_yard();
    course.sprites = {{picture_frame(), {}, pi / 2.0, 2.0, 0.2, true}};
    const Box3 bounds = bake(course).parts.at(0).bounds;

    EXPECT_LT(distance(bounds.low, {-0.1, 0.0, -1.0}) + distance(bounds.high, {0.1, 2.0, 1.0}),
              1e-5);
}

TEST(Props, PropStandsOnItsFloorScaledAndTurned) {
    Course course = carpet_yard();
    course.decks = {{square_area({0.0, 0.0}, 6.0), 0.3}};
    const Mesh far_plank = translate(scale(cube(1.0), {1.0, 1.0, 4.0}), {50.0, 9.0, 0.0});
    course.props = {{Terrain{{{.mesh = far_plank}}}, {{3.0, 3.0}}, pi / 2.0, 0.5}};
    const Box3 bounds = bake(course).parts.back().bounds;

    EXPECT_LT(distance(bounds.low, {2.0, 0.3, 2.75}) + distance(bounds.high, {4.0, 0.8, 3.25}),
              1e-5);
}

TEST(Props, TooManyTrianglesAreRefused) {
    Course course = carpet_yard();
    const Terrain ball{{{.mesh = uv_sphere(1.0, 100, 51)}}};
    course.props.assign(10'000'000 / ball.triangle_count() + 1, {ball});

    EXPECT_THROW((void)bake(course), Error);
}

TEST(Buildings, RoofCoversAnLShapedHouseAndWoodsKeepOff) {
    const std::vector<Vec2> outline{{0, 0}, {20, 0}, {20, 8}, {8, 8}, {8, 20}, {0, 20}};
    const BakedCourse baked = bake({.woods = {{square_area({-40.0, -40.0}, 80.0), 4.0}},
                                    .buildings = {{{outline, {}, false}, 5.0}}});

    for (const Vec2 point : {Vec2{1, 1}, Vec2{19, 7}, Vec2{4, 19}, Vec2{7, 6}}) {
        EXPECT_GT(top_at(baked, point), 5.0);
    }
    EXPECT_NEAR(top_at(baked, {14.0, 14.0}), 0.0, 1e-6);
    for (const PlacedTree& tree : baked.trees) {
        EXPECT_FALSE(contains(outline, plan(tree.foot)));
    }
}

TEST(MovingObstacles, WindmillAndGateStopSomePuttsAndPassOthers) {
    for (const auto kind : {MovingObstacle::Kind::windmill, MovingObstacle::Kind::gate}) {
        Course course = carpet_yard();
        course.movers = {{.kind = kind, .heading = pi / 2.0}};
        const BakedCourse baked = bake(course);

        int through = 0;
        for (int step = 0; step < 48; ++step) {
            const Outcome outcome = rolled(baked, {-1.0, 0.0}, {2.5, 0.0}, step / 8.0).outcome;
            through += outcome.bounces == 0 && outcome.finish.x > 1.0 ? 1 : 0;
        }
        EXPECT_GT(through, 12);
        EXPECT_LT(through, 44);
    }
}

TEST(MovingObstacles, TurntableIsDrawnWhereItIsAndShedsARestingBall) {
    Course course = carpet_yard();
    course.movers = {{MovingObstacle::Kind::turntable, {{3.0, 0.0}}, 0.0, 2.0, 4.0}};
    const BakedCourse baked = bake(course);

    const Vec3 quarter_turned = pose_of_moving(baked, 0, 1.0) * Vec4{4.0, 0.0, 0.0, 1.0};
    EXPECT_LT(distance(quarter_turned, {3.0, 0.0, -1.0}), 1e-9);
    const Outcome outcome = rolled(baked, {3.7, 0.1}, {}).outcome;
    EXPECT_EQ(outcome.ending, Ending::rest);
    EXPECT_GT(distance(plan(outcome.finish), {3.0, 0.0}), 0.99);
}

TEST(Trees, TrunkTurnsABallBackAndFoliageSlowsIt) {
    const BakedCourse open = bake({});
    const BakedCourse wooded = bake({.trees = {{{0.0, -10.0}}}});
    const Ball high{{2.0, 7.0, 0.0}, {0.0, 0.0, -40.0}};

    EXPECT_GT(rolled(wooded, {0.0, -9.0}, {0.0, -5.0}).outcome.finish.z, -9.8);
    EXPECT_GT(simulate(wooded.world, {}, high).outcome.landing.z,
              0.7 * simulate(open.world, {}, high).outcome.landing.z);
}

TEST(Trees, TooManyAreRefused) {
    const Course course{.ground = {.extent = {{0.0, 0.0}, {720.0, 720.0}}},
                        .woods = {{square_area({}, 720.0), 0.5}}};

    EXPECT_THROW((void)bake(course), Error);
}

TEST(Parts, AnyScribbleGivesFiniteTriangles) {
    for (int seed = 0; seed < 40; ++seed) {
        Rng rng(seed);
        // On a coarse grid, so that points repeat, lie in line and double back; some are off the
        // ground.
        const auto scribble = [&] {
            std::vector<Vec2> points(2 + rng.below(4));
            for (Vec2& point : points) {
                point = 6.0 * Vec2{rng.below(4) - 1, rng.below(2)};
            }
            return points;
        };
        const bool smooth = seed % 2 == 0;
        const bool closed = rng.below(2) == 0;
        Course course =
            yard_with({static_cast<Track::Kind>(seed % 5), {scribble(), 1.0, closed}, smooth});
        course.walls = {{{scribble(), 0.5, closed}, smooth}};
        course.decks = {{{scribble(), {scribble()}, smooth}, 0.5, closed}};
        course.buildings = {{{scribble(), {}, smooth}}};

        for (const GroundPiece& piece : bake(course).parts) {
            EXPECT_TRUE(std::ranges::all_of(piece.mesh->vertices, [](const Vertex& vertex) {
                return length(vertex.position) < 50.0F && is_finite(vertex.normal);
            })) << seed;
        }
    }
}

TEST(Parts, PartsWithNoShapeAreLeftOut) {
    Course course = carpet_yard();
    for (const std::vector<Vec2>& points : {std::vector<Vec2>{}, {{1, 1}}, {{1, 1}, {1, 1}}}) {
        course.walls.push_back({.rod = {points}, .smooth = true});
        course.tracks.push_back({.rod = {points}});
        course.decks.push_back({{points}});
        course.buildings.push_back({{points}});
    }
    course.sprites.emplace_back();
    course.props.emplace_back();

    EXPECT_TRUE(bake(course).parts.empty());
}

}  // namespace
}  // namespace lipout
