#include "results.hpp"

#include <lipout/core/rng.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>

namespace lipout {
namespace {

const std::string launches = "ball_speed_mph,launch_deg,direction_deg,spin_rpm,spin_axis_deg\n";
const std::string states = "x_m,y_m,z_m,vx_mps,vy_mps,vz_mps\n";

/// A level square 400 m across, centred 5 km east of the origin and 30 m above it.
constexpr std::string_view distant_square =
    "v 4800 30 -200\nv 4800 30 200\nv 5200 30 200\nv 5200 30 -200\nf 1 2 3 4\n";

/// Swells of 12 by 12 cells, each 50 m across and cut from north-east to south-west.
struct CoarseHills {
    static double corner(double column, double row) {
        return std::round(800.0 * std::sin(0.9 * column) * std::cos(0.7 * row)) / 128.0;
    }

    static double height(double x, double z) {
        const double column = std::floor(x / 50.0);
        const double row = std::floor(z / 50.0);
        const double across = x / 50.0 - column;
        const double down = z / 50.0 - row;
        const double far = across + down > 1.0 ? 1.0 : 0.0;
        const double base = corner(column + far, row + far);
        return base + std::abs(across - far) * (corner(column + 1 - far, row + far) - base) +
               std::abs(down - far) * (corner(column + far, row + 1 - far) - base);
    }

    static std::string obj() {
        std::string vertices;
        std::string faces;
        for (int row = 0; row <= 12; ++row) {
            for (int column = 0; column <= 12; ++column) {
                vertices += fmt::format("v {} {} {}\n", 50 * column, corner(column, row), 50 * row);
                const int first = 13 * row + column + 1;
                if (row < 12 && column < 12) {
                    faces += fmt::format("f {0} {2} {1}\nf {1} {2} {3}\n", first, first + 1,
                                         first + 13, first + 14);
                }
            }
        }
        return vertices + faces;
    }
};

TEST(SimulateCommand, ARowIsWhatShotGivesForTheSameLaunch) {
    const Finished run = run_words("simulate - --wind 9", {}, launches + "120,16,-2,6500,7\n");
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.err, "");
    EXPECT_THAT(csv_rows(run.out),
                testing::ElementsAre(json_of(
                    "shot --speed 120 --launch 16 --direction -2 --spin 6500 --axis 7 --wind 9")));
}

TEST(SimulateCommand, TheBytesAreTheSameForAnyNumberOfThreads) {
    std::string table = launches;
    Rng rng(3);
    for (int row = 0; row < 1500; ++row) {
        table += fmt::format("{},{},0,{},{}\n", rng.uniform(5.0, 180.0), rng.uniform(0.0, 40.0),
                             rng.uniform(0.0, 9000.0), rng.uniform(-20.0, 20.0));
    }
    const Finished one = run_words("simulate - --threads 1", {}, table);
    EXPECT_EQ(csv_rows(one.out).size(), 1500U);
    EXPECT_TRUE(run_words("simulate - --threads 5", {}, table).out == one.out);
}

TEST(SimulateCommand, ABadRowKeepsItsPlaceAndCostsNoOtherRow) {
    const Finished run =
        run_words("simulate -", {}, launches + "90,20,0,5000,0\n90,nan,0,5000,0\n70,20,0,5000,0\n");
    const std::vector<Json> rows = csv_rows(run.out);
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_EQ(rows[1].at("outcome"), "error");
    EXPECT_EQ(rows[2].at("ball_speed_mph"), 70.0);
    EXPECT_THAT(run.err, testing::HasSubstr("standard input:3: launch angle is \"nan\""));
    EXPECT_EQ(run.status, 1);
}

TEST(SimulateCommand, AnUnmeasuredShotIsNoErrorAndAClubsNameStaysText) {
    const Finished run =
        run_words("simulate -", {},
                  "Club;Ball (mph);VLA;HLA;Spin;Axis\n=1+1;90;20;0;-;0\n7i;90;20;0;5000;0\n");
    const std::vector<Json> rows = csv_rows(run.out);
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_EQ(rows[0].at("outcome"), "missing");
    EXPECT_EQ(rows[0].at("club"), "'=1+1");
    EXPECT_THAT(run.err, testing::HasSubstr("standard input:2: the row has no spin rate"));
    EXPECT_EQ(run.status, 0);
}

TEST(SimulateCommand, AFileThatIsNoTableIsRefusedInOneLine) {
    const TemporaryFolder folder;
    EXPECT_TRUE(refused(run_words("simulate", {folder.path("none.csv")}), 1, "none.csv"));
    EXPECT_TRUE(refused(run_words("simulate", {folder.path()}), 1, "is a folder"));
    EXPECT_TRUE(refused(run_words("simulate", {folder.write("empty.csv", "")}), 1, "empty.csv"));
    EXPECT_TRUE(refused(run_words("simulate /dev/zero"), 1, "not a table"));
    EXPECT_TRUE(refused(run_words("simulate - --terrain none.obj", {}, launches), 1, "none.obj"));
}

TEST(SimulateCommand, PositionsAreInTheMeshsOwnCoordinates) {
    const TemporaryFolder folder;
    const std::string mesh = folder.write("square.obj", distant_square);
    const std::string drops = states + "5100,31,-7,0,0,0\n4900,31,20,0,0,0\n0,31,0,0,0,0\n";
    const std::vector<Json> rows =
        csv_rows(run_words("simulate - --cup 4900,20 --terrain", {mesh}, drops).out);
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_EQ(rows[0].at("end_x_m"), 5100.0);
    EXPECT_NEAR(rows[0].at("end_y_m"), 30.021335, 1e-4);
    EXPECT_EQ(rows[0].at("end_z_m"), -7.0);
    EXPECT_EQ(rows[1].at("outcome"), "holed");
    EXPECT_EQ(rows[2].at("outcome"), "out");
    EXPECT_TRUE(refused(run_words("simulate - --cup 0,0 --terrain", {mesh}), 1, "no ground"));
}

TEST(SimulateCommand, OnLevelGroundALaunchAndTheWindTurnWithTheTarget) {
    const TemporaryFolder folder;
    const std::string table = launches + "100,20,3,7000,-10\n";
    const std::string windy = "simulate - --wind 12 --wind-from 60 ";
    const Json plane = csv_rows(run_words(windy, {}, table).out).at(0);
    const Json east = csv_rows(run_words(windy + "--tee 4900,0 --cup 5190,0 --terrain",
                                         {folder.write("square.obj", distant_square)}, table)
                                   .out)
                          .at(0);
    for (const char* key : {"direction_deg", "carry_yd", "side_yd", "total_yd"}) {
        EXPECT_NEAR(east.at(key), plane.at(key), 0.01) << key;
    }
    EXPECT_NEAR(east.at("end_x_m"), 4900.0 - plane.at("end_z_m").get<double>(), 0.01);
}

TEST(SimulateCommand, NoneOf2000BallsFiredAtCoarseHillsEndsUnderThemOrKeepsMoving) {
    std::string table = states;
    Rng rng(2);
    for (int row = 0; row < 2000; ++row) {
        const double speed = rng.uniform(5.0, 90.0);
        table += fmt::format("{},15,{},{},{},{}\n", rng.uniform(100.0, 500.0),
                             rng.uniform(100.0, 500.0), speed * rng.uniform(-0.3, 0.3),
                             -0.9 * speed, speed * rng.uniform(-0.3, 0.3));
    }
    const TemporaryFolder folder;
    const std::vector<Json> rows = csv_rows(
        run_words("simulate - --terrain", {folder.write("hills.obj", CoarseHills::obj())}, table)
            .out);
    ASSERT_EQ(rows.size(), 2000U);
    for (const Json& row : rows) {
        ASSERT_EQ(row.at("outcome"), "rest") << row;
        const double ground = CoarseHills::height(row.at("end_x_m"), row.at("end_z_m"));
        ASSERT_NEAR(row.at("end_y_m"), ground + 0.021335, 0.001) << row;
    }
}

}  // namespace
}  // namespace lipout
