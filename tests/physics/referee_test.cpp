#include <soak/referee.hpp>

#include <grounds/ground.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

/// Judges a made-up path over a floor at y = 0, with a sheet that slides 1 m to and fro at x = 5.
std::optional<Fault> fault_of(std::vector<Ball> path, Ending ending = Ending::rest) {
    const TestGround floor = level_ground(20.0, 4, SurfaceId::green);
    TestGround gate;
    gate.add_wall({5, -1}, {5, 1}, 0.0, 1.0);
    const World world = floor.world().with_movers({gate.mover({.slide = {1, 0, 0}, .period = 4})});
    const Referee referee(world, corners_of(floor), {corners_of(gate)});
    const auto foul = referee.judge({.path = std::move(path), .outcome = {.ending = ending}});
    return foul ? std::optional{foul->fault} : std::nullopt;
}

Ball still_at(double x, double y, double time) {
    return {.position = {x, y, 0.3}, .time = time};
}

TEST(Referee, PassesABallThatComesDownOnTheFloor) {
    EXPECT_EQ(fault_of({still_at(0, 1, 0), still_at(1, ball_radius, 1)}), std::nullopt);
}

TEST(Referee, SeesABallThatSinksOrGoesThrough) {
    EXPECT_EQ(fault_of({still_at(0, 1, 0), still_at(1, ball_radius - 2e-4, 1)}),
              Fault::under_ground);
    EXPECT_EQ(fault_of({still_at(0, 1, 0), still_at(1, -1, 1)}), Fault::under_ground);
}

TEST(Referee, SeesAMoverPassThroughABallAtRest) {
    EXPECT_EQ(fault_of({still_at(5.5, 0.5, 0), still_at(5.5, 0.5, 2)}), Fault::through_mover);
}

TEST(Referee, SeesEnergyAppearAndAShotThatNeverEnds) {
    EXPECT_EQ(fault_of({still_at(0, 1, 0), still_at(0, 1.00002, 1)}), Fault::gained_energy);
    EXPECT_EQ(fault_of({still_at(0, 1, 0)}, Ending::timeout), Fault::timeout);
}

}  // namespace
}  // namespace lipout
