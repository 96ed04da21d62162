#include <lipout/formats/tables/shot_row.hpp>

#include <lipout/core/rng.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace lipout {
namespace {

/// Aimed east from (10, 2, 10): 40 m on and 30 m south, which is to the right.
ShotRow eastward_row() {
    const Outcome outcome{.landing = {50.0, 7.0, 40.0},
                          .finish = {130.0, 0.0, -40.0},
                          .apex = 9.144,
                          .landing_velocity = {3.0, -5.0, 4.0},
                          .bounces = 3};
    const Launch launch{.speed = 44.704, .heading = 95.0 * unit::degree};
    return shot_row({10.0, 2.0, 10.0}, launch, outcome,
                    {.heading = pi / 2.0, .origin = {5000.0, 0.0, 0.0}});
}

TEST(ShotRow, DistancesAreSeenFromAboveAndSidesFromTheTargetLine) {
    const Json row = row_json(eastward_row(), Units::metric);
    EXPECT_EQ(row.at("carry_m"), 50.0);
    EXPECT_EQ(row.at("side_m"), 30.0);
    EXPECT_EQ(row.at("total_m"), 130.0);
    EXPECT_EQ(row.at("total_side_m"), -50.0);
    EXPECT_EQ(row.at("landing_deg"), 45.0);
    EXPECT_EQ(row.at("direction_deg"), 5.0);
    EXPECT_EQ(row.at("ball_speed_mps"), 44.704);
}

TEST(ShotRow, PositionsStayInMetresAndInTheUsersCoordinates) {
    const Json row = row_json(eastward_row());
    EXPECT_EQ(row.at("apex_yd"), 10.0);
    EXPECT_EQ(row.at("ball_speed_mph"), 100.0);
    EXPECT_EQ(row.at("end_x_m"), 5130.0);
}

TEST(ShotRow, CsvAndJsonHaveTheSameColumns) {
    const Json object = row_json(eastward_row());
    std::string keys;
    for (const auto& item : object.items()) {
        keys += (keys.empty() ? "" : ",") + item.key();
    }
    EXPECT_EQ(row_header(Units::imperial), keys);

    std::string full;
    std::string empty;
    append_row(eastward_row(), Units::imperial, full);
    append_empty_row("error", empty);
    EXPECT_EQ(std::ranges::count(full, ','), std::ranges::count(keys, ','));
    EXPECT_EQ(std::ranges::count(empty, ','), std::ranges::count(keys, ','));
}

TEST(ShotRow, TextSaysLeftAndRightInWords) {
    const std::string text = row_text(eastward_row(), Units::metric);
    EXPECT_THAT(text, testing::HasSubstr("50.0 m, 30.0 m right"));
    EXPECT_THAT(text, testing::HasSubstr("130.0 m, 50.0 m left"));
}

TEST(ShotRow, TheLaunchOfAStruckBallIsTheLaunchThatStruckIt) {
    Rng rng(7);
    for (int trial = 0; trial < 200; ++trial) {
        const Launch launch{rng.uniform(1.0, 90.0), rng.uniform(-1.5, 1.5), rng.uniform(-3.0, 3.0),
                            rng.uniform(-900.0, 900.0), rng.uniform(-1.5, 1.5)};
        const Launch found = launch_of(strike({}, launch));
        EXPECT_NEAR(found.speed, launch.speed, 1e-9);
        EXPECT_NEAR(found.elevation, launch.elevation, 1e-9);
        EXPECT_NEAR(found.heading, launch.heading, 1e-9);
        EXPECT_NEAR(found.spin_rate, launch.spin_rate, 1e-9);
        EXPECT_NEAR(found.spin_tilt, launch.spin_tilt, 1e-9);
    }
}

}  // namespace
}  // namespace lipout
