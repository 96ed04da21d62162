#include "paths.hpp"

#include <fit/published.hpp>
#include <lipout/physics/aerodynamics.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace lipout {
namespace {

Outcome flown_in(const Air& air, const Launch& launch = published::tour_drive) {
    return simulate(World{}, air, strike(on_origin, launch)).outcome;
}

double carry_yd_in(const Atmosphere& atmosphere) {
    return -flown_in(with_atmosphere({}, atmosphere)).landing.z / unit::yard;
}

TEST(Weather, DensityAndViscosityAreThoseOfTheStandardAtmosphere) {
    const Air at_sea = with_atmosphere({}, {.temperature = 288.15});
    EXPECT_NEAR(at_sea.density, 1.225, 5e-4);
    EXPECT_NEAR(at_sea.viscosity, 1.789e-5, 1e-8);
    EXPECT_NEAR(with_atmosphere({}, {.temperature = 275.15, .altitude = 2000.0}).density, 1.0065,
                5e-4);
}

TEST(Weather, SaturatedAirAtThirtyDegreesIsLighterThanDry) {
    EXPECT_NEAR(with_atmosphere({}, {.temperature = 303.15}).density, 1.164, 1e-3);
    EXPECT_NEAR(with_atmosphere({}, {.temperature = 303.15, .humidity = 1.0}).density, 1.146, 1e-3);
}

TEST(Weather, ADriveGainsWithAltitudeAndWarmthAboutAsPublished) {
    const double gain = carry_yd_in({.altitude = 5000 * unit::foot}) / carry_yd_in({}) - 1.0;
    EXPECT_NEAR(gain / 5.0, published::gain_per_1000_ft, 0.001);

    const double per_10_f = carry_yd_in({}) - carry_yd_in({.temperature = 298.15 - 10.0 / 1.8});
    EXPECT_NEAR(per_10_f, 1.75, 0.45);  // Published figures run from 1.3 to 2.
}

TEST(Weather, CarriesInWindAreWithinAYardAndAHalfOfTrackMans) {
    double error = 0.0;
    for (const published::WindShot& shot : published::wind_shots) {
        const Outcome outcome = flown_in(shot.air(), shot.launch);
        error += std::abs(-outcome.landing.z / unit::yard - shot.carry_yd);
        EXPECT_NEAR(outcome.apex / unit::yard, shot.apex_yd, 1.0);
    }
    EXPECT_LE(error / published::wind_shots.size(), 1.5);
}

TEST(Weather, ATwentyMphCrosswindMovesAMidIronNearlyThePublished27Yards) {
    const Air air{.wind = {20 * unit::mph, 0.0, 0.0}, .profile = WindProfile::uniform};
    EXPECT_NEAR(flown_in(air, published::slower_iron).landing.x / unit::yard, 27.0, 3.5);
}

TEST(Weather, GustsKeepTheMeanWindAndHaveTheStatedDeviation) {
    const Air air{.wind = {5.0, 0.0, 0.0}, .gusts = {0.2, 7}};
    constexpr int samples = 20'000;
    double sum = 0.0;
    double squares = 0.0;
    for (int sample = 0; sample < samples; ++sample) {
        const double swell = wind_at(air, 0.25 * sample).x - 5.0;
        sum += swell;
        squares += swell * swell;
    }
    EXPECT_NEAR(sum / samples, 0.0, 0.02);
    EXPECT_NEAR(std::sqrt(squares / samples), 1.0, 0.05);
}

TEST(Weather, TheSeedAloneDecidesTheGusts) {
    const auto gusty = [](std::uint64_t seed) {
        return flown_in({.wind = {5.0, 0.0, 0.0}, .gusts = {0.2, seed}});
    };
    EXPECT_EQ(gusty(1), gusty(1));
    EXPECT_NE(gusty(1), gusty(2));
}

TEST(FlightModel, CoefficientsStayPhysicalFromAPuttTo230MphAnd14000Rpm) {
    const FlightModel model = fitted_flight_model();
    for (int mph = 1; mph <= 230; mph += 3) {
        for (int rpm = 0; rpm <= 14'000; rpm += 250) {
            const double ratio = rpm * unit::rpm * ball_radius / (mph * unit::mph);
            const double reynolds = mph * 0.0123;
            const auto at = model.at(ratio * ratio, reynolds * reynolds);
            ASSERT_TRUE(at.drag > 0.16 && at.drag <= 0.5) << mph << " mph, " << rpm << " rpm";
            ASSERT_TRUE(at.lift >= 0.0 && at.lift < 0.5) << mph << " mph, " << rpm << " rpm";
        }
    }
}

TEST(FlightModel, MoreSpeedCarriesFurtherAndNoShotGainsEnergy) {
    for (const double rpm : {0.0, 2500.0, 7000.0, 14'000.0}) {
        double last = 0.0;
        for (int mph = 5; mph <= 230; mph += 15) {
            const Shot shot = simulate(World{}, {}, struck(mph, 14, rpm));
            EXPECT_GT(-shot.outcome.landing.z, last) << mph << " mph, " << rpm << " rpm";
            EXPECT_LT(greatest_energy_gain(shot), 1e-4);
            EXPECT_EQ(shot.outcome.ending, Ending::rest);
            last = -shot.outcome.landing.z;
        }
    }
}

}  // namespace
}  // namespace lipout
