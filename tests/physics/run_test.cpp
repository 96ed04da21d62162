#include "paths.hpp"

#include <fit/published.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace lipout {
namespace {

/// Yards past the first landing; negative for a ball that spins back.
double run_yd(const Ball& ball, SurfaceId surface = SurfaceId::fairway, const Turf& turf = {}) {
    const Outcome outcome = simulate(World(surface).with_turf(turf), {}, ball).outcome;
    return (outcome.landing.z - outcome.finish.z) / unit::yard;
}

Ball average_drive() {
    return strike(on_origin, published::tour_drive);
}

TEST(Run, ASoftChipRollsForwardAndGrowsSmoothlyWithSpeed) {
    for (const SurfaceId surface : {SurfaceId::fairway, SurfaceId::green}) {
        const auto total = [&](double mph) {
            return -simulate(World(surface), {}, struck(mph, 20, 3200)).outcome.finish.z;
        };
        EXPECT_GT(run_yd(struck(25, 20, 3200), surface), 3.0);
        for (int mph = 6; mph < 45; ++mph) {
            const double gain = total(mph) - total(mph - 1);
            EXPECT_GT(gain, 0.0) << mph;
            EXPECT_NEAR(total(mph + 1) - total(mph), gain, 0.25) << mph;
        }
    }
}

TEST(Run, ALowDriveHasNoJumpAsItsLandingSteepens) {
    double last = run_yd(struck(80, -5, 2000));
    for (int tenths = 55; tenths <= 250; tenths += 5) {
        const double run = run_yd(struck(80, -tenths / 10.0, 2000));
        EXPECT_NEAR(run, last, 0.04 * last) << tenths;
        EXPECT_GT(run, 30.0) << tenths;
        last = run;
    }
}

TEST(Run, AWedgeChecksMoreWithMoreSpinAndInTheEndComesBack) {
    double last = HUGE_VAL;
    for (int rpm = 3000; rpm <= 11'000; rpm += 500) {
        const double run = run_yd(struck(85, 28, rpm), SurfaceId::green);
        EXPECT_LT(run, last) << rpm;
        last = run;
    }
    EXPECT_LT(last, 0.0);
}

TEST(Run, OnAFirmGreenFollowsTheUsgasFormula) {
    double error_ft = 0.0;
    for (const double angle : {35.0, 40.0, 45.0}) {
        for (const double rpm : {4000.0, 8000.0}) {
            const Ball ball = struck(24.0 / unit::mph, -angle, rpm);
            error_ft +=
                std::abs(3.0 * run_yd(ball, SurfaceId::green, {.firmness = published::firm}) -
                         published::firm_green_run_ft(angle, rpm));
        }
    }
    EXPECT_LT(error_ft / 6.0, 8.0);
}

TEST(Run, RoughSmothersSandPlugsAndAPathBounces) {
    const double fairway = run_yd(average_drive());
    EXPECT_NEAR(fairway - run_yd(average_drive(), SurfaceId::rough), published::rough_loss_yd, 0.5);
    EXPECT_LT(run_yd(average_drive(), SurfaceId::sand), 2.0);
    EXPECT_GT(run_yd(average_drive(), SurfaceId::path), 3.0 * fairway);
}

TEST(Run, IsLongerOnFirmerTurf) {
    const double usual = run_yd(average_drive());
    EXPECT_LT(run_yd(average_drive(), SurfaceId::fairway, {.firmness = 0.5}), 0.6 * usual);
    EXPECT_GT(run_yd(average_drive(), SurfaceId::fairway, {.firmness = 1.5}), 1.3 * usual);
}

}  // namespace
}  // namespace lipout
