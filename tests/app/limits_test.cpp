#include "results.hpp"

#include <support/files.hpp>
#include <support/sanitizers.hpp>

#include <gmock/gmock.h>

#include <filesystem>

// The rows of docs/limits.md on tables, on the size of files and on the command line.

namespace lipout {
namespace {

/// Runs a script whose every process has 20 s of processor time and `megabytes` of data.
Finished run_capped(const std::string& script, int megabytes = 64) {
#ifdef LIPOUT_SANITIZED
    static_cast<void>(megabytes);  // A sanitizer reserves terabytes.
    return run_script(script);
#else
    return run_script("ulimit -t 20 -d " + std::to_string(megabytes * 1024) + "; " + script);
#endif
}

TEST(Limits, AnOptionIsTakenAtItsLimitAndRefusedPastIt) {
    struct Limit {
        std::string option, least, below, most, above;
    };
    for (const Limit& limit : std::vector<Limit>{{"--speed", "0", "-1", "300", "301"},
                                                 {"--launch", "-90", "-91", "90", "91"},
                                                 {"--direction", "-180", "-181", "180", "181"},
                                                 {"--axis", "-180", "-181", "360", "361"},
                                                 {"--spin", "-30000", "-30001", "30000", "30001"},
                                                 {"--wind", "0", "-1", "100", "101"},
                                                 {"--gusts", "0", "-0.1", "0.5", "0.6"},
                                                 {"--temperature", "-50", "-51", "60", "61"},
                                                 {"--altitude", "-500", "-501", "9000", "9001"},
                                                 {"--humidity", "0", "-1", "100", "101"},
                                                 {"--drag-scale", "0", "-1", "3", "3.1"},
                                                 {"--lift-scale", "0", "-1", "3", "3.1"},
                                                 {"--stimp", "3", "2.9", "20", "21"},
                                                 {"--firmness", "0.5", "0.4", "1.5", "1.6"},
                                                 {"--step", "0.01ms", "0.009ms", "0.25", "0.26"}}) {
        const std::string shot =
            "$0 shot --speed 300 --launch 20 --spin 30000 " + limit.option + " ";
        for (const std::string& value : {limit.least, limit.most}) {
            const Finished run = run_capped(shot + value, 1024);
            EXPECT_EQ(run.status, 0) << limit.option << " " << value << ": " << run.err;
            EXPECT_THAT(run.out, testing::Not(testing::ContainsRegex("nan|inf")));
        }
        for (const std::string& value : {limit.below, limit.above}) {
            EXPECT_TRUE(refused(run_capped(shot + value), 1, "lie between"));
        }
    }
    EXPECT_TRUE(refused(run_capped("$0 simulate - --threads 1025"), 1, "1024"));
    EXPECT_TRUE(refused(run_capped("$0 autoplay meadow --threads 1025"), 1, "between 0 and 1024"));
    EXPECT_EQ(run_words("autoplay meadow --threads 0").status, 0);
}

TEST(Limits, ACourseOrARoundPastItsSizeIsRefusedUnread) {
    const TemporaryFolder folder;
    const auto sparse_file = [&](std::string_view name, std::uintmax_t megabytes) {
        std::string path = folder.write(name, "");
        std::filesystem::resize_file(path, (megabytes << 20U) + 1);
        return path;
    };
    EXPECT_TRUE(
        refused(run_capped("$0 inspect " + sparse_file("big.lipout", 512)), 1, "limit of 512 MB"));
    EXPECT_TRUE(
        refused(run_capped("$0 replay " + sparse_file("big.json", 64)), 1, "limit of 64 MB"));
}

TEST(Limits, AStateIsPlayedAtItsLimitAndReportedPastIt) {
    const Finished run = run_capped(
        "printf '%s\\n' x_m,y_m,z_m,vx_mps,vy_mps,vz_mps,wx_radps,wy_radps,wz_radps "
        "1e8,1e8,-1e8,200,200,-200,1e4,1e4,1e4 0,1,0,200,-200,200,-1e4,1e4,1e4 "
        "2e8,1,0,0,0,0,0,0,0 0,1,0,201,0,0,0,0,0 0,1,0,0,0,0,10001,0,0 | $0 simulate - --threads "
        "1");
    const std::vector<Json> rows = csv_rows(run.out);
    ASSERT_EQ(rows.size(), 5U);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        EXPECT_EQ(rows[row].at("outcome") == "error", row >= 2) << row;
    }
}

const std::string launch_heading = "echo ball_speed_mph,launch_deg,spin_rpm,hla,axis,carry_yd";

TEST(Limits, SimulateHoldsLittleOfALongTable) {
    // 100 MB in, through 64 MB of memory.
    const Finished run = run_capped("(" + launch_heading +
                                    "; yes 0,0,0,0,0,$(printf %2000s 1) | head -50000) |"
                                    "$0 simulate - --threads 2 | grep -c rest");
    EXPECT_EQ(run.out, "50000\n") << run.err;
}

TEST(Limits, CompareRefusesAnEndlessTable) {
    const Finished run =
        run_capped("$0 compare <(" + launch_heading + "; yes 9,9,9,0,0,9 2>&-)", 400);
    EXPECT_TRUE(refused(run, 1, "more than 200000 shots"));
}

TEST(Limits, AnEndlessRowOrTitleIsRefused) {
    EXPECT_TRUE(refused(run_capped("$0 simulate /dev/zero"), 1, "longer than 1 MB"));
    EXPECT_TRUE(refused(run_capped("$0 simulate <(yes title 2>&-)"), 1, "first 100 lines"));
    const std::string late = "$0 simulate --threads 1 <(seq 99; " + launch_heading + ")";
    EXPECT_EQ(run_capped(late).status, 0);
}

TEST(Limits, AHeaderOfTooManyColumnsIsRefused) {
    const auto table = [](int more) {
        return "$0 simulate --threads 1 <(" + launch_heading + ",$(seq -s, " +
               std::to_string(more) + "))";
    };
    EXPECT_EQ(run_capped(table(994)).status, 0);
    EXPECT_TRUE(refused(run_capped(table(995)), 1, "1000 columns"));
}

}  // namespace
}  // namespace lipout
