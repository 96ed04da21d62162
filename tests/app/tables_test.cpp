#include "results.hpp"

#include <lipout/core/vec.hpp>
#include <support/files.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

// The results in tests/data/tables are Lipout's own, rounded to a tenth.

namespace lipout {
namespace {

std::string table_file(const std::string& name) {
    return source_path("tests/data/tables/" + name);
}

std::vector<Json> simulated_rows(const std::string& name, const std::string& options = "") {
    return csv_rows(run_words("simulate " + options, {table_file(name)}).out);
}

TEST(TableCommands, UnitsAirAndWindAreTakenSoThatTheCarriesAgree) {
    for (const auto& [name, note] : std::vector<std::array<std::string, 2>>{
             {"high_ground_english.csv", "states its air"},
             {"high_ground_spanish.csv", "states its air"},
             {"unit_in_another_column.csv", "\"Carry\" in m"},
             {"mph_and_metres.csv", "the distances are in metres"},
             {"altitude_without_unit.csv", "left out \"Altitude\", which has no unit, since"},
             {"range_export_with_wind.csv", "states its wind"}}) {
        const Finished run = run_words("compare --json", {table_file(name)});
        EXPECT_LT(parse_json(run.out, name).at("mae").at("carry_yd"), 0.1) << name;
        EXPECT_THAT(run.err, testing::HasSubstr(note));
        EXPECT_NEAR(json_of("calibrate", {table_file(name)}).at("drag_scale"), 1.0, 0.01) << name;
    }
}

TEST(TableCommands, ASpanishFileHasItsClubsAndSides) {
    const std::vector<Json> rows = simulated_rows("high_ground_spanish.csv");
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_NEAR(rows[0].at("carry_yd"), 168.4, 0.1);
    EXPECT_NEAR(rows[1].at("carry_yd"), 162.9, 0.1);
    EXPECT_NEAR(rows[2].at("carry_yd"), 129.6, 0.1);
    EXPECT_EQ(rows[2].at("club"), "Hierro 9");
    EXPECT_LT(json_of("compare", {table_file("high_ground_spanish.csv")}).at("mae").at("side_yd"),
              0.1);
}

TEST(TableCommands, SimulatePrintsAClubThatStandsAboveItsRows) {
    const std::vector<Json> rows = simulated_rows("club_above_its_rows.csv");
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_EQ(rows[1].at("club"), "7 IRON");
    EXPECT_EQ(rows[2].at("club"), "SW");
}

TEST(TableCommands, ARowsWindIsUsedWhereNoOptionSaysOtherwise) {
    EXPECT_NEAR(simulated_rows("wind_columns.csv").at(0).at("carry_yd"), 142.2, 0.1);
    EXPECT_NEAR(simulated_rows("wind_columns.csv").at(1).at("carry_yd"), 110.5, 0.1);
    EXPECT_NEAR(simulated_rows("wind_columns.csv", "--wind 0").at(1).at("carry_yd"), 142.2, 0.1);

    const std::string ground = "--terrain links --hole 2 --wind-from 90";
    EXPECT_EQ(
        simulated_rows("wind_columns.csv", ground).at(1).at("side_yd"),
        json_of("shot --speed 105 --launch 18 --spin 6800 --wind 20 " + ground).at("side_yd"));
}

TEST(TableCommands, AnAxisToTheRightCurvesATopspinShotRightToo) {
    const std::vector<Json> rows = simulated_rows("topspin_axis_right.csv");
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_GT(rows[0].at("side_yd"), 1.0);
    EXPECT_GT(rows[1].at("side_yd"), 1.0);
    EXPECT_LT(rows[1].at("carry_yd"), rows[0].at("carry_yd"));
}

TEST(TableCommands, AWorkbookIsReadFromAFileOrAPipe) {
    const Finished run = run_words("simulate", {table_file("workbook.xlsx")});
    ASSERT_EQ(csv_rows(run.out).size(), 1U) << run.err;
    EXPECT_NEAR(csv_rows(run.out)[0].at("carry_yd"), 169.5, 0.1);
    EXPECT_EQ(run_words("simulate -", {}, contents_of(table_file("workbook.xlsx"))).out, run.out);
}

/// Eight shots as `simulate` flies them with those options, under other headings.
std::string session_under(const std::string& header, const std::string& options,
                          const Vec3& speed_carry_apex_factors = {1.0, 1.0, 1.0}) {
    std::string launches = "ball_speed_mph,launch_deg,spin_rpm\n";
    for (int club = 0; club < 8; ++club) {
        launches += fmt::format("{},{},{}\n", 160 - 10 * club, 11 + 2 * club, 2500 + 800 * club);
    }
    std::string table = header + '\n';
    for (const Json& row : csv_rows(run_words("simulate - " + options, {}, launches).out)) {
        const Vec3 values = speed_carry_apex_factors * Vec3{row.at("ball_speed_mph").get<double>(),
                                                            row.at("carry_yd").get<double>(),
                                                            row.at("apex_yd").get<double>()};
        table += fmt::format("{:.2f},{},{},{:.1f},{:.1f}{}\n", values.x,
                             dump_json(row.at("launch_deg")), dump_json(row.at("spin_rpm")),
                             values.y, values.z, header.ends_with("Altitude") ? ",1500" : "");
    }
    return table;
}

TEST(TableCommands, TheFlightsTellEachMixtureOfUnitsThatIsNotNamed) {
    const std::string header = "Ball Speed,VLA,Spin,Carry,Apex";
    const auto carry_error = [](const std::string& table, const std::string& options = "") {
        return parse_json(run_words("compare - --json " + options, {}, table).out, "")
            .at("mae")
            .at("carry_yd");
    };
    EXPECT_LT(carry_error(session_under(header, "", {1.609344, 1.0, 1.0})), 0.1);
    EXPECT_LT(carry_error(session_under(header, "", {0.44704, 1.0, 3.0})), 0.1);
    EXPECT_LT(carry_error(session_under(header, "", {1.0, 0.9144, 3.0})), 0.1);
    EXPECT_LT(carry_error(session_under(header + ",Altitude", "--altitude 1500m")), 0.1);
    EXPECT_LT(carry_error(session_under(header + ",Altitude", "--altitude 1500ft")), 0.1);
    EXPECT_LT(carry_error(session_under(header, "--wind 9"), "--wind 9"), 0.1);

    // Carries as short as metres would make them, under heights that are plainly yards.
    EXPECT_THAT(run_words("compare -", {}, session_under(header, "", {1.0, 0.92, 1.02})).err,
                testing::HasSubstr("\"Carry\" in yd"));
}

TEST(TableCommands, CalibrateGivesNoAdviceThatIsAChangeOfUnit) {
    const auto calibrate = [](const std::string& options, const Vec3& factors) {
        return run_words(
            "calibrate -", {},
            session_under("ball_speed_mph,VLA,Spin,carry_yd,apex_yd", options, factors));
    };
    for (const auto& [factors, words] : std::vector<std::pair<Vec3, std::string>>{
             {{1.0, 0.9144, 0.9144}, "\"carry_yd\" is in m rather than yd"},
             {{1.609344, 1.0, 1.0}, "\"ball_speed_mph\" is in km/h rather than mph"},
             {{1.0, 1.0, 3.0}, "\"apex_yd\" is in ft rather than yd"}}) {
        const Finished run = calibrate("", factors);
        EXPECT_EQ(run.status, 1);
        EXPECT_EQ(run.out, "");
        EXPECT_THAT(run.err, testing::HasSubstr(words));
    }
    EXPECT_THAT(run_words("calibrate --distance-unit yd", {table_file("mph_and_metres.csv")}).err,
                testing::HasSubstr("give --distance-unit m"));
    // A ball with this much drag is as short as metres taken for yards.
    EXPECT_THAT(calibrate("--drag-scale 1.15", {1.0, 1.0, 1.0}).out,
                testing::HasSubstr("--drag-scale 1.1"));
}

}  // namespace
}  // namespace lipout
