#include <end_to_end/desktop.hpp>

#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <string>

namespace lipout {
namespace {

TEST(EndingsInAWindow, CtrlCLeavesAWholeRoundOnATerrainNamedInAnotherScript) {
    Desktop desktop;
    desktop.start(
        {"play", desktop.home().write("холм 丘.obj",
                                      "v 0 0 0\nv 0 0 14\nv 14 0 14\nv 14 0 0\nf 1 2 3 4\n")});
    ASSERT_TRUE(desktop.reaches("ready", 1));
    desktop.pull_and_release(20);
    ASSERT_TRUE(desktop.reaches("stop", 1));

    const Finished run = desktop.game().stop(SIGINT);

    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.err, "lipout: interrupted\n");
    EXPECT_EQ(desktop.events("terrain").at(0)["name"], "холм 丘.obj");
    std::string verdicts;
    for (const auto& file :
         std::filesystem::directory_iterator(desktop.home().path(".local/share/lipout/rounds"))) {
        const Finished replay = run_lipout({"replay", file.path(), "--verify"});
        verdicts += replay.out + replay.err;
    }
    EXPECT_EQ(verdicts, "1 of 1 shots are the same, bit for bit\n");
}

TEST(EndingsInAWindow, DisplayThatGoesAwayGetsOneLine) {
    Desktop desktop;
    desktop.start({"play", "meadow"});
    ASSERT_TRUE(desktop.reaches("ready", 1));

    desktop.close_display();

    const Finished run = desktop.game().wait();
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.err, "lipout: the display has gone\n");
}

}  // namespace
}  // namespace lipout
