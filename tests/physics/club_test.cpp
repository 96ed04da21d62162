#include <lipout/physics/club.hpp>

#include <lipout/core/units.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

// The PGA Tour's averages (TrackMan 2023), with a usual dynamic loft.
constexpr Delivery tour_driver{115 * unit::mph, -0.9 * unit::degree, 0.0, 12.6 * unit::degree};
constexpr Delivery tour_iron{92 * unit::mph, -3.9 * unit::degree, 0.0, 22.5 * unit::degree};

TEST(ClubImpact, TheToursDeliveriesGiveItsLaunches) {
    const Launch drive = club_impact(head::driver, tour_driver);
    EXPECT_NEAR(drive.speed / tour_driver.speed, 1.49, 0.03);
    EXPECT_NEAR(drive.elevation / unit::degree, 10.4, 0.7);
    EXPECT_NEAR(drive.spin_rate / unit::rpm, 2545.0, 600.0);

    const Launch iron = club_impact(head::iron, tour_iron);
    EXPECT_NEAR(iron.speed / tour_iron.speed, 1.34, 0.05);
    EXPECT_NEAR(iron.elevation / unit::degree, 16.1, 1.5);
    EXPECT_NEAR(iron.spin_rate / unit::rpm, 7124.0, 700.0);
}

TEST(ClubImpact, TheBallStartsNearTheFaceAndCurvesAwayFromThePath) {
    Delivery draw = tour_driver;
    draw.face = 2.0 * unit::degree;
    draw.path = 5.0 * unit::degree;
    const Launch launch = club_impact(head::driver, draw);
    EXPECT_NEAR(launch.heading / unit::degree, 0.84 * 2.0 + 0.16 * 5.0, 0.15);
    EXPECT_LT(launch.spin_tilt / unit::degree, -10.0);
}

TEST(ClubImpact, AToeHitLosesSpeedStartsRightAndHooks) {
    Delivery toe = tour_driver;
    toe.miss = {0.02, 0.0};
    const Launch launch = club_impact(head::driver, toe);
    EXPECT_LT(launch.speed, 0.98 * club_impact(head::driver, tour_driver).speed);
    EXPECT_GT(launch.heading, 0.0);
    EXPECT_LT(launch.spin_tilt, 0.0);
}

TEST(ClubImpact, RoughAndSandCostSpeedAndSpin) {
    const Launch clean = club_impact(head::iron, tour_iron, SurfaceId::fairway);
    for (const SurfaceId lie : {SurfaceId::rough, SurfaceId::sand}) {
        const Launch launch = club_impact(head::iron, tour_iron, lie);
        EXPECT_LT(launch.speed, 0.9 * clean.speed);
        EXPECT_LT(launch.spin_rate, 0.75 * clean.spin_rate);
    }
}

TEST(ClubImpact, UndoesDeliveryFor) {
    const Launch wanted{46.0, 0.41, 0.1, 900.0};
    const Launch got = club_impact(head::wedge, delivery_for(head::wedge, wanted));
    EXPECT_NEAR(got.speed, wanted.speed, 1e-9);
    EXPECT_NEAR(got.elevation, wanted.elevation, 1e-9);
    EXPECT_NEAR(got.heading, wanted.heading, 1e-9);
    EXPECT_NEAR(got.spin_rate, wanted.spin_rate, 1e-6);
}

}  // namespace
}  // namespace lipout
