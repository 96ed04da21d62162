#include <grounds/ground.hpp>
#include <lipout/physics/simulate.hpp>

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>
#include <bit>

namespace lipout {
namespace {

/// Everything that a ball can meet, made by arithmetic alone so that it is the same everywhere.
World busy_world(int threads) {
    const TestGround ground = rolling_ground(500.0, 110);
    const World bare(ground.vertices, ground.indices, ground.surfaces, threads);
    Rng rng(1);
    std::vector<SolidTree> trees(200);
    for (SolidTree& tree : trees) {
        const Vec3 place = random_point(rng, {Vec3{-150.0}, Vec3{150.0}});
        tree.foot = bare.ground_at(plan(place)).value().position;
    }
    const Vec3 cup = bare.ground_at({}).value().position;
    TestGround paddle;
    paddle.add_box({cup + Vec3{0.3, -0.1, -0.02}, cup + Vec3{0.6, 0.2, 0.02}});
    return bare.with_trees(trees)
        .with_cup({.centre = cup, .flagstick = true})
        .with_movers({paddle.mover({.pivot = cup, .axis = up})});
}

/// Full shots, and every fifth a putt at the cup.
std::vector<Ball> thousand_balls(const World& world) {
    std::vector<Ball> balls;
    for (int i = 0; i < 1000; ++i) {
        Rng rng(2, i);
        const Vec2 place = plan(random_direction(rng));
        const Vec3 velocity = at_height(-place, 0.0) * rng.uniform(1.0, 4.0);
        balls.push_back(i % 5 == 0 ? Ball{world.ball_position_at(place).value(), velocity}
                                   : random_full_shot(world, rng));
    }
    return balls;
}

/// FNV-1a, a word at a time, of where and when each ball landed and stopped.
std::uint64_t hash_of_thousand_shots(int threads) {
    const World world = busy_world(threads);
    const std::vector<Ball> balls = thousand_balls(world);
    std::vector<Outcome> outcomes(balls.size());
    simulate_batch(world, {.wind = {3, 0, -2}, .gusts = {0.2, 7}}, balls, outcomes, threads);

    std::uint64_t hash = 0xcbf29ce484222325;
    for (const Outcome& end : outcomes) {
        for (const double value : {end.landing.x, end.landing.y, end.landing.z, end.landing_time,
                                   end.finish.x, end.finish.y, end.finish.z, end.finish_time}) {
            hash = std::rotl(hash ^ std::bit_cast<std::uint64_t>(value), 29) * 0x100000001b3;
        }
    }
    return hash;
}

TEST(Determinism, ThousandShotsHaveOneHashOnAnyThreadsInstructionSetAndCompiler) {
    // Every build must give this. Only a deliberate change to the ball's model may change it, and
    // such a change also alters how saved rounds play back.
    constexpr std::uint64_t hash = 1576036525322346233U;
    for (const int threads : {1, 7}) {
        EXPECT_EQ(hash_of_thousand_shots(threads), hash) << threads << " threads";
    }
    // The lowest bit is the best instruction set; take them away one at a time.
    for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
        hwy::SetSupportedTargetsForTest(left);
        EXPECT_EQ(hash_of_thousand_shots(2), hash) << hwy::TargetName(left & -left);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Convergence, EachHalvingOfTheStepMovesTheRestingPointLessAndNoneByACentimetre) {
    for (const int cells : {100, 707}) {  // 20,000 triangles and a million.
        const World world = rolling_ground(500.0, cells).world();
        std::vector<Ball> balls;
        for (int i = 0; i < 101; ++i) {
            Rng rng(3, i);
            balls.push_back(random_full_shot(world, rng));
        }
        std::vector<Outcome> coarse(balls.size());
        simulate_batch(world, {}, balls, coarse, 0);
        double last_median = 0.01;
        for (int parts = 2; parts <= 32; parts *= 2) {
            std::vector<Outcome> fine(balls.size());
            simulate_batch(world, {}, balls, fine, 0,
                           {.step = default_step(BallModel::full) / parts});
            std::vector<double> moves;
            moves.reserve(balls.size());
            for (std::size_t i = 0; i < balls.size(); ++i) {
                moves.push_back(distance(fine[i].finish, coarse[i].finish));
            }
            std::ranges::sort(moves);
            EXPECT_LT(moves[moves.size() / 2], last_median) << cells << " cells, 1/" << parts;
            last_median = moves[moves.size() / 2];
            coarse = fine;
        }
    }
}

}  // namespace
}  // namespace lipout
