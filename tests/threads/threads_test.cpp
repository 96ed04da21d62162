#include <grounds/ground.hpp>

#include <lipout/core/pipeline.hpp>
#include <lipout/physics/simulate.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

TEST(Threads, BuildAndShareAWorldAndGiveTheBitsOfOneThread) {
    constexpr int threads = 4;
    const TestGround ground = rolling_ground(600.0, 110);  // Enough to be built in parallel.
    const World world(ground.vertices, ground.indices, ground.surfaces, threads);
    std::vector<Ball> balls;
    for (Rng rng(1); balls.size() < 256;) {
        balls.push_back(random_full_shot(world, rng));
    }
    std::vector<Outcome> batched(balls.size());
    simulate_batch(world, {}, balls, batched, threads);

    std::vector<Outcome> streamed;
    std::size_t taken = 0;
    Pipeline<Ball, Outcome>::run(
        threads,
        {.take =
             [&] { return taken < balls.size() ? std::optional(balls[taken++]) : std::nullopt; },
         .work = [&](const Ball& ball) { return simulate(world, {}, ball).outcome; },
         .give = [&](const Outcome& outcome) { streamed.push_back(outcome); }});

    EXPECT_EQ(streamed, batched);
    EXPECT_EQ(batched.back(), simulate(world, {}, balls.back()).outcome);
}

}  // namespace
}  // namespace lipout
