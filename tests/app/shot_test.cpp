#include <support/patterns.hpp>
#include "results.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace lipout {
namespace {

const std::string tour_drive = "shot --speed 171 --launch 10.4 --spin 2545 ";

double figure(const std::string& line, const char* key) {
    return json_of(line).at(key);
}

TEST(ShotCommand, ATourDriveCarriesAbout282Yards) {
    const Json shot = json_of(tour_drive);
    EXPECT_NEAR(shot.at("carry_yd"), 282.0, 8.0);
    EXPECT_EQ(shot.at("outcome"), "rest");
    EXPECT_GT(shot.at("total_yd"), shot.at("carry_yd"));
    EXPECT_NEAR(shot.at("end_z_m"), -0.9144 * shot.at("total_yd").get<double>(), 1e-3);
    EXPECT_NEAR(shot.at("end_y_m"), 0.021335, 1e-4);
}

TEST(ShotCommand, TheBasicModelFliesAParabola) {
    const Json shot = json_of(
        "shot --speed 30m/s --launch 45 --spin 0 --model basic --step 0.1ms --units metric");
    EXPECT_NEAR(shot.at("carry_m"), 30.0 * 30.0 / 9.80665, 0.02);
    EXPECT_NEAR(shot.at("apex_m"), 30.0 * 30.0 / 9.80665 / 4.0, 0.01);
    EXPECT_NEAR(shot.at("hang_s"), 30.0 * std::sqrt(2.0) / 9.80665, 0.001);
    EXPECT_NEAR(shot.at("landing_deg"), 45.0, 0.01);
}

TEST(ShotCommand, AQuantityMayCarryAUnit) {
    const Json shot = json_of("shot --speed 270km/h --launch=12deg --spin 2500rpm --units metric");
    EXPECT_EQ(shot.at("ball_speed_mps"), 75.0);
    EXPECT_EQ(shot, json_of("shot --speed 75m/s --launch 12 --spin 2500 --units metric"));
}

TEST(ShotCommand, RightIsPositiveAndLeftIsItsMirrorImage) {
    for (const std::string option : {"--axis ", "--direction "}) {
        const Json right = json_of(tour_drive + option + "8");
        Json left = json_of(tour_drive + option + "-8");
        EXPECT_GT(right.at("side_yd"), 10.0);
        EXPECT_GT(right.at("end_x_m"), 10.0);
        for (const char* key :
             {"direction_deg", "spin_axis_deg", "side_yd", "total_side_yd", "end_x_m"}) {
            left[key] = -left.at(key).get<double>();
        }
        EXPECT_EQ(left, right);
    }
    EXPECT_THAT(run_words(tour_drive + "--axis -.5").out, has_pattern("Carry.* yd left"));
}

TEST(ShotCommand, WindIsNamedForWhereItComesFrom) {
    const double calm = figure(tour_drive, "carry_yd");
    EXPECT_LT(figure(tour_drive + "--wind 15", "carry_yd"), calm - 10.0);
    EXPECT_GT(figure(tour_drive + "--wind 15 --wind-from 180", "carry_yd"), calm + 5.0);
    const std::string from_right = tour_drive + "--wind 15 --wind-from 90 ";
    EXPECT_LT(figure(from_right, "side_yd"), -10.0);
    // A drive spends most of its time above 10 m, where the wind has grown.
    EXPECT_LT(figure(from_right, "side_yd"),
              figure(from_right + "--wind-profile uniform", "side_yd"));
}

TEST(ShotCommand, ASevenIronStopsWithinSomeYardsOnASideSlope) {
    const Json shot = json_of(
        "shot --speed 123 --launch 16.1 --spin 7124 --up y --tee 0,0 --cup 0,-390 --terrain",
        {source_path("tests/data/cases/ground/fairway_side12.obj")});

    const auto run = [&](const char* end, const char* landing) {
        return shot.at(end).get<double>() - shot.at(landing).get<double>();
    };
    EXPECT_EQ(shot.at("outcome"), "rest");
    EXPECT_LT(std::hypot(run("total_yd", "carry_yd"), run("total_side_yd", "side_yd")), 15.0);
    EXPECT_LT(run("total_side_yd", "side_yd"), -1.0);  // The ground falls to the left.
    EXPECT_LT(run("end_s", "hang_s"), 15.0);
}

TEST(ShotCommand, APuttDropsOnlyWhereACupIsCut) {
    const std::string putt = "shot --speed 2.2m/s --launch 0 --spin 0 --surface green ";
    EXPECT_EQ(json_of(putt).at("outcome"), "rest");
    EXPECT_EQ(json_of(putt + "--cup 0,-2").at("outcome"), "holed");
    EXPECT_EQ(json_of(putt + "--cup -2,-2").at("outcome"), "rest");
    EXPECT_EQ(json_of(putt + "--cup -1.4,-1.4 --direction -45").at("outcome"), "holed");
    EXPECT_GT(figure(putt + "--stimp 13", "total_yd"), 1.15 * figure(putt, "total_yd"));
}

TEST(ShotCommand, TheTraceRunsFromTheTeeToTheEnd) {
    const TemporaryFolder folder;
    const Json shot = json_of(tour_drive, {"--trace", folder.path("trace.csv")});
    const std::vector<Json> trace = csv_rows(contents_of(folder.path("trace.csv")));
    ASSERT_GT(trace.size(), 50U);
    EXPECT_EQ(trace.front().at("z_m"), 0.0);
    EXPECT_NEAR(trace.front().at("vy_mps"), 13.7996, 1e-3);  // 171 mph times sin 10.4°.
    EXPECT_EQ(trace.back().at("z_m"), shot.at("end_z_m"));
    EXPECT_EQ(trace.back().at("phase"), "resting");
    EXPECT_TRUE(refused(run_words(tour_drive, {"--trace", folder.path("no/trace.csv")}), 1, "no/"));
}

}  // namespace
}  // namespace lipout
