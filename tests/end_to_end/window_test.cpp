#include <end_to_end/desktop.hpp>

#include <lipout/formats/images/image.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;

const std::string keyboard_swing = "key space key space key space";

void play_by_keyboard_and_mouse_then_swap(const std::string& terrain) {
    Desktop desktop;
    desktop.start({"play", terrain, "--seed", "1"});
    ASSERT_TRUE(desktop.reaches("ready", 1));
    EXPECT_EQ(desktop.events("terrain").at(0)["name"],
              std::filesystem::path(terrain).filename().string());

    desktop.hands(keyboard_swing);
    ASSERT_TRUE(desktop.reaches("ready", 2));
    desktop.pull_and_release(50);
    ASSERT_TRUE(desktop.reaches("stop", 2));
    ASSERT_EQ(desktop.events("stroke").size(), 2U);
    for (const Json& stop : desktop.events("stop")) {
        EXPECT_GT(stop["total_yd"], 0.0);
        EXPECT_NE(stop["outcome"], "timeout");
    }

    desktop.hands("key t");
    ASSERT_TRUE(desktop.reaches("terrain", 2));
    EXPECT_NE(desktop.events("terrain")[1]["name"], desktop.events("terrain")[0]["name"]);
}

TEST(Window, PlaysByKeyboardAndByMouseAndSwapsTheTerrain) {
    const TemporaryFolder folder;
    play_by_keyboard_and_mouse_then_swap(folder.write(
        "far.obj", "v 5000 0 5000\nv 5000 0 5100\nv 5100 1 5100\nv 5100 0 5000\nf 1 2 3 4\n"));
}

TEST(WindowReference, PlaysOnAMeshFiveKilometresFromTheOrigin) {
    LIPOUT_NEED_REFERENCE_DATA();
    play_by_keyboard_and_mouse_then_swap(reference_path("mesh/recast_undulating.obj"));
}

TEST(Window, SurvivesResizingAndHidingInFlight) {
    Desktop desktop;
    desktop.start({"play", "meadow"});
    ASSERT_TRUE(desktop.reaches("ready", 1));
    desktop.pull_and_release(50);
    ASSERT_TRUE(desktop.reaches("stroke", 1));
    for (const glm::ivec2 size : {glm::ivec2{1, 1}, {400, 900}, {640, 360}}) {
        desktop.hands(fmt::format("windowsize {} {} {}", desktop.window(), size.x, size.y));
        ASSERT_TRUE(eventually([&] { return desktop.screenshot().rows() == size.y; }));
    }
    desktop.hands("windowunmap --sync " + desktop.window() + " windowmap --sync " +
                  desktop.window());
    EXPECT_TRUE(desktop.reaches("ready", 2));
}

TEST(Window, WithoutOpenGl33GivesOneClearLine) {
    Desktop desktop;
    const Finished run =
        Process({lipout_executable(), "play", "meadow"},
                {desktop.display(), "LIBGL_ALWAYS_SOFTWARE=1", "MESA_GL_VERSION_OVERRIDE=2.1"})
            .wait();
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("OpenGL 3.3"));
    EXPECT_EQ(std::count(run.err.begin(), run.err.end(), '\n'), 1);
}

TEST(NoDisplay, HitsOneDriveAndSavesItsPicture) {
    const TemporaryFolder folder;
    const Finished run = Process({"env", "--chdir", folder.path(), lipout_executable()}).wait();
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, HasSubstr("no display"));
    EXPECT_THAT(run.out, testing::ContainsRegex("[Cc]arry.* 2[0-9][0-9]"));
    EXPECT_EQ(decode_image(contents_of(folder.path("lipout-drive.png")), "drive").columns(), 1280);
}

TEST(NoDisplay, AskingForAWindowIsAnError) {
    const Finished run = run_lipout({"play", "meadow"});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("no display"));
}

}  // namespace
}  // namespace lipout
