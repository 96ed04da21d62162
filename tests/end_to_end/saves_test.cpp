#include <end_to_end/desktop.hpp>

#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <string>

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
    ASSERT_TRUE(eventually([&] {
        desktop.hands("key Return");  // It does nothing until the saved round has been read.
        return desktop.events("ready").size() > 1;
    }));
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

TEST(SavedInAWindow, SandboxSceneOutlastsCtrlC) {
    Desktop desktop;
    const std::filesystem::path state = desktop.home().path(".local/state/lipout");
    std::filesystem::create_directories(state);
    desktop.start({"play", "sandbox"});
    desktop.pull_and_release(60);
    ASSERT_TRUE(eventually([&] { return !std::filesystem::is_empty(state); }));

    desktop.game().stop(SIGINT);

    const std::filesystem::path copy = std::filesystem::directory_iterator(state)->path();
    EXPECT_THAT(run_lipout({"drop", copy, "--seconds", "0.1", "--json"}).out, HasSubstr("rod 1"));
}

TEST(SavedInAWindow, SettingsOfANewerLipoutOutlastAChange) {
    Desktop desktop;
    std::filesystem::create_directories(desktop.home().path(".config/lipout"));
    const std::string newer = R"({"format": "lipout-settings", "version": 99})";
    const std::string path = desktop.home().write(".config/lipout/settings.json", newer);
    desktop.start({"play", "sandbox"});

    desktop.hands("key F11");

    ASSERT_TRUE(eventually(
        [&] { return desktop.game().err().find("from a newer Lipout") != std::string::npos; }));
    EXPECT_EQ(contents_of(path), newer);
}

}  // namespace
}  // namespace lipout
