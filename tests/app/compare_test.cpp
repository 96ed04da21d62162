#include "results.hpp"

#include <lipout/formats/images/image.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace lipout {
namespace {

/// Results that `simulate` gives with these options, which are themselves a table to compare with.
std::string simulated_session(const std::string& options) {
    std::string table = "ball_speed_mph,launch_deg,spin_rpm,spin_axis_deg\n";
    for (int club = 0; club < 12; ++club) {
        table +=
            fmt::format("{},{},{},{}\n", 165 - 7 * club, 10 + club, 2400 + 550 * club, club - 5);
    }
    return run_words("simulate - " + options, {}, table).out;
}

TEST(CompareCommand, GivesTheMeanAbsoluteErrorAndTheBiasOfEachColumn) {
    // With no air, 20 m/s at 45° carries v² / g = 40.79 m.
    const TemporaryFolder folder;
    const std::string file = folder.write(
        "a.csv", "Ball (m/s),VLA,Spin,Carry (m)\n20,45,0,37.79\n20,45,0,41.79\n20,45,0,\n");
    const Json result = json_of("compare --drag-scale 0 --units metric", {file});
    EXPECT_EQ(result.at("shots"), 2);
    EXPECT_NEAR(result.at("mae").at("carry_m"), 2.0, 0.01);
    EXPECT_NEAR(result.at("bias").at("carry_m"), 1.0, 0.01);
    EXPECT_EQ(result.at("mae").size(), 1U);
}

TEST(CompareCommand, ABadRowIsReportedAndCostsNoOther) {
    const Finished run = run_words("compare - --json", {}, simulated_session("") + "fast,1,2,3\n");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, testing::HasSubstr("standard input:14: ball speed is \"fast\""));
    EXPECT_EQ(parse_json(run.out, "output").at("shots"), 12);
}

TEST(CompareCommand, TheFilesAirIsUsedWhereNoOptionSaysOtherwise) {
    const TemporaryFolder folder;
    const Json high = json_of("shot --speed 150 --launch 12 --spin 3000 --altitude 2000");
    const std::string file = folder.write("a.csv",
                                          "ball_speed_mph,launch_deg,spin_rpm,altitude_m,carry_yd\n"
                                          "150,12,3000,2000," +
                                              dump_json(high.at("carry_yd")));
    EXPECT_EQ(json_of("compare", {file}).at("mae").at("carry_yd"), 0.0);
    EXPECT_LT(json_of("compare --altitude 0", {file}).at("bias").at("carry_yd"), -10.0);
}

TEST(CompareCommand, AFileWithNoResultsIsRefused) {
    const std::string header = "ball_speed_mph,launch_deg,spin_rpm,hla,axis";
    EXPECT_TRUE(
        refused(run_words("compare -", {}, header + "\n1,2,3,4,5"), 1, "no column of results"));
    EXPECT_TRUE(refused(run_words("calibrate -", {}, header + ",carry_yd\n"), 1, "has no row"));
}

TEST(CalibrateCommand, FindsTheScalesThatMadeTheFile) {
    const TemporaryFolder folder;
    const std::string file =
        folder.write("a.csv", simulated_session("--drag-scale 1.08 --lift-scale 0.9"));
    const Json result = json_of("calibrate", {file});
    EXPECT_NEAR(result.at("drag_scale"), 1.08, 0.002);
    EXPECT_NEAR(result.at("lift_scale"), 0.9, 0.002);
}

/// The mean row of the pixels in the orange of a run, or of the line of agreement, within `rows`.
double mean_orange_row(const Image& image, int first_row) {
    double sum = 0.0;
    int count = 0;
    for (int row = first_row; row < image.rows(); ++row) {
        for (int column = 0; column < image.columns(); ++column) {
            if (image(column, row).red > image(column, row).blue + 100) {
                sum += row;
                ++count;
            }
        }
    }
    EXPECT_GT(count, 50);
    return sum / count;
}

TEST(Plot, FromAboveAFadeEndsLowerOnThePageThanADraw) {
    const TemporaryFolder folder;
    const auto finish_row = [&](const std::string& axis) {
        const std::string file = folder.path("shot.png");
        run_words("shot --speed 150 --launch 12 --spin 3000 --axis " + axis, {"--plot", file});
        const Image image = decode_image(contents_of(file), file);
        return mean_orange_row(image, image.rows() * 6 / 10);
    };
    EXPECT_GT(finish_row("15"), finish_row("-15") + 50.0);
}

TEST(Plot, IsDrawnForABallThatDoesNotMoveAndForAComparison) {
    const TemporaryFolder folder;
    const std::string file = folder.path("plot.png");
    EXPECT_EQ(run_words("shot --speed 0 --launch 0 --spin 0 --plot", {file}).status, 0);
    EXPECT_EQ(run_words("compare - --plot", {file}, simulated_session("")).status, 0);
    EXPECT_GT(mean_orange_row(decode_image(contents_of(file), file), 0), 0.0);
    EXPECT_TRUE(refused(run_words("compare - --plot plot.svg"), 2, ".png"));
}

Json reference_result(const std::string& command, const std::string& name) {
    return json_of(command, {reference_path("shots/" + name + ".csv")});
}

TEST(AccuracyReference, IndoorDrives) {
    LIPOUT_NEED_REFERENCE_DATA();
    const Json errors = reference_result("compare", "indoor_driver").at("mae");
    EXPECT_LE(errors.at("carry_yd"), 1.6);
    EXPECT_LE(errors.at("side_yd"), 0.7);
    EXPECT_LE(errors.at("apex_yd"), 0.5);
    EXPECT_LE(errors.at("total_yd"), 3.4);
}

TEST(AccuracyReference, SevenIronsAtAltitude) {
    LIPOUT_NEED_REFERENCE_DATA();
    const Json result = reference_result("compare --altitude 1135ft", "indoor_7iron_1135ft");
    EXPECT_LE(result.at("mae").at("carry_yd"), 2.0);
    EXPECT_LE(result.at("mae").at("total_yd"), 1.8);
}

TEST(AccuracyReference, EveryClubBesideGarminAndForesight) {
    LIPOUT_NEED_REFERENCE_DATA();
    const Json garmin = reference_result("compare", "garmin_r50").at("mae");
    EXPECT_LE(garmin.at("carry_yd"), 2.1);
    EXPECT_LE(garmin.at("total_yd"), 3.2);
    const Json foresight = reference_result("compare", "foresight").at("mae");
    EXPECT_LE(foresight.at("carry_yd"), 2.7);
    EXPECT_LE(foresight.at("total_yd"), 5.0);
}

TEST(AccuracyReference, OutdoorDrivesAfterCalibrating) {
    LIPOUT_NEED_REFERENCE_DATA();
    const Json scales = reference_result("calibrate --temperature 15", "outdoor_driver");
    const std::string compare =
        fmt::format("compare --temperature 15 --drag-scale {} --lift-scale {}",
                    dump_json(scales.at("drag_scale")), dump_json(scales.at("lift_scale")));
    EXPECT_LE(reference_result(compare, "outdoor_driver").at("mae").at("carry_yd"), 3.9);
}

TEST(AccuracyReference, TheTwoToursTogether) {
    LIPOUT_NEED_REFERENCE_DATA();
    double error = 0.0;
    double shots = 0.0;
    for (const char* name : {"tour_pga_2023", "tour_lpga_2023"}) {
        const Json result = reference_result("compare", name);
        error += result.at("mae").at("carry_yd").get<double>() * result.at("shots").get<double>();
        shots += result.at("shots").get<double>();
    }
    EXPECT_LE(error / shots, 4.6);
}

}  // namespace
}  // namespace lipout
