#include <end_to_end/desktop.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;

std::string square_at_height(int metres) {
    return fmt::format("v 0 {0} 0\nv 0 {0} 14\nv 14 {0} 14\nv 14 {0} 0\nf 1 2 3 4\n", metres);
}

TEST(SavedInAWindow, KilledGameGoesOnFromTheLastStrokeAndItsRoundVerifies) {
    Desktop desktop;
    const std::string terrain = desktop.home().write("square.obj", square_at_height(0));
    desktop.start({"play", terrain});
    ASSERT_TRUE(desktop.reaches("ready", 1));
    desktop.pull_and_release(20);
    ASSERT_TRUE(desktop.reaches("stop", 1));
    const Json stop = desktop.events("stop").at(0);
    desktop.game().stop(SIGKILL);
    const std::string saved =
        desktop.home().path(".local/share/lipout/rounds/0001-square-obj.json");
    EXPECT_THAT(run_lipout({"replay", saved, "--verify"}).out, HasSubstr("1 of 1 shots"));

    desktop.start({"play", terrain});
    ASSERT_TRUE(desktop.reaches("ready", 1));
    desktop.hands("sleep 0.3 key Return");
    ASSERT_TRUE(desktop.reaches("ready", 2));
    EXPECT_NEAR(desktop.events("ready")[1]["x_m"], stop["end_x_m"], 1e-3);
    EXPECT_NEAR(desktop.events("ready")[1]["z_m"], stop["end_z_m"], 1e-3);
}

TEST(SavedInAWindow, WithNowhereToSavePlayGoesOnAndASavedTerrainIsReadAgain) {
    Desktop desktop;
    desktop.home().write(".local", "a file where a folder should be");
    desktop.start({"play", desktop.home().write("square.obj", square_at_height(0))});
    ASSERT_TRUE(desktop.reaches("ready", 1));
    desktop.pull_and_release(20);
    ASSERT_TRUE(desktop.reaches("ready", 2));
    EXPECT_THAT(desktop.game().err(), HasSubstr(".local"));

    desktop.home().write("square.obj", square_at_height(5));
    ASSERT_TRUE(desktop.reaches("ready", 3));
    EXPECT_NEAR(desktop.events("ready")[2]["y_m"], 5.02, 0.01);
}

}  // namespace
}  // namespace lipout
