#include <support/patterns.hpp>
#include "results.hpp"

#include <gmock/gmock.h>

namespace lipout {
namespace {

TEST(CommandLine, HelpListsTheCommandsAndEachListsItsOptions) {
    const Finished overview = run_words("--help");
    EXPECT_EQ(overview.status, 0);
    EXPECT_THAT(overview.out, has_pattern("shot .*simulate "));

    const Finished shot = run_words("shot --help");
    EXPECT_EQ(shot.status, 0);
    EXPECT_THAT(shot.out, has_pattern("--speed SPEED.*--wind-from DEG"));
    EXPECT_EQ(run_words("help shot").out, shot.out);
}

TEST(CommandLine, VersionIsThreeNumbers) {
    EXPECT_THAT(run_words("--version").out, is_pattern("lipout [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST(CommandLine, BadUsageEndsWithStatusTwoAndOneLine) {
    const std::string shot = "shot --speed 100 --launch 10 --spin 3000 ";
    EXPECT_TRUE(refused(run_words("shot --speed 100 --launch 10"), 2, "needs --spin"));
    EXPECT_TRUE(
        refused(run_words("shot --speed --launch 10 --spin 0"), 2, "--speed needs a value"));
    EXPECT_TRUE(refused(run_words(shot + "--axis"), 2, "--axis"));
    EXPECT_TRUE(refused(run_words(shot + "--colour red"), 2, "does not take \"--colour\""));
    EXPECT_TRUE(refused(run_words(shot + "--wind strong"), 2, "mph, m/s, km/h"));
    EXPECT_TRUE(refused(run_words(shot + "--wind 3yd"), 2, "--wind"));
    EXPECT_TRUE(refused(run_words(shot + "--model best"), 2, "one of full, basic"));
    EXPECT_TRUE(refused(run_words(shot + "--cup 3"), 2, "X,Z"));
    EXPECT_TRUE(refused(run_words("simulate"), 2, "needs FILE"));
    EXPECT_TRUE(refused(run_words("simulate", {""}), 2, "needs FILE"));
    EXPECT_TRUE(refused(run_words("simulate - --threads 1.5"), 2, "a whole number"));
    EXPECT_TRUE(refused(run_words("--no-such-option"), 2, "--no-such-option"));
}

TEST(CommandLine, ImpossibleNumbersEndWithStatusOneAndOneLine) {
    for (const std::string option :
         {"--speed nan", "--speed inf", "--speed -5", "--speed 1e999", "--speed 400m/s",
          "--launch 118", "--spin 1e9", "--wind -inf", "--stimp 0", "--step 0", "--cup nan,0"}) {
        EXPECT_TRUE(refused(run_words("shot --speed 100 --launch 10 --spin 3000 " + option), 1,
                            option.substr(0, option.find(' ')) + ": is"));
    }
}

TEST(CommandLine, AMessageStaysOneLineWhateverTheFileIsCalled) {
    EXPECT_TRUE(refused(run_words("simulate", {"two\nlines\xFF.csv"}), 1, "two?linesÿ.csv"));
}

TEST(CommandLine, SimulateAnswersEachRowOfAPipeAsItArrives) {
    const Finished run = run_script(R"(
        coproc $0 simulate -
        echo ball_speed_mph,launch_deg,spin_rpm >&${COPROC[1]}
        read -t 30 header <&${COPROC[0]} && echo $header
        for speed in 50 60; do
            echo $speed,20,4000 >&${COPROC[1]}
            read -t 30 row <&${COPROC[0]} && echo $row
        done)");
    const std::vector<Json> rows = csv_rows(run.out);
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_EQ(rows[1].at("ball_speed_mph"), 60.0);
}

}  // namespace
}  // namespace lipout
