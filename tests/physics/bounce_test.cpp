#include <lipout/physics/bounce.hpp>

#include <grounds/ground.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

TEST(Bounce, HalfTurnOfTheReversedVelocityIsItsMirrorImage) {
    Rng rng(1);
    for (int i = 0; i < 100; ++i) {
        const Vec3 velocity = random_direction(rng) * 50.0;
        const Vec3 normal = random_direction(rng);
        const Vec3 mirrored = velocity - 2.0 * dot(velocity, normal) * normal;
        EXPECT_LT(distance(reflect_by_quaternion(velocity, normal), mirrored), 1e-12);
    }
}

TEST(Bounce, BallThatGripsLeavesRollingAtFiveSevenths) {
    const Ball after =
        bounce({.velocity = {7.0, -10.0, 0.0}}, up, {.restitution = 0.5, .friction = 1.0});

    // Angular momentum about the contact point is conserved: m v r = (7/5) m v' r.
    EXPECT_NEAR(after.velocity.x, 5.0, 1e-12);
    EXPECT_NEAR(after.spin.z, -5.0 / ball_radius, 1e-9);
    EXPECT_NEAR(after.velocity.y, 5.0, 1e-12);
}

TEST(Bounce, BallThatSlidesLosesWhatCoulombAllows) {
    const Ball after =
        bounce({.velocity = {30.0, -2.0, 0.0}}, up, {.restitution = 0.5, .friction = 0.2});
    EXPECT_NEAR(after.velocity.x, 30.0 - 0.2 * 1.5 * 2.0, 1e-12);
}

TEST(Bounce, NeverAddsEnergyOrLeadsIntoTheGround) {
    Rng rng(2);
    for (const Surface& surface : surface_table({})) {
        for (int i = 0; i < 1000; ++i) {
            const Vec3 normal = random_direction(rng);
            const Ball before{.velocity = random_direction(rng) * rng.uniform(0.0, 100.0),
                              .spin = random_direction(rng) * rng.uniform(0.0, 1500.0)};
            const Ball after = bounce(before, normal, surface);
            ASSERT_LE(energy_of(after), energy_of(before));
            ASSERT_GE(dot(after.velocity, normal), -1e-12);
        }
    }
}

}  // namespace
}  // namespace lipout
