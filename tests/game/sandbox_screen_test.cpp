#include <lipout/screens/sandbox/sandbox_screen.hpp>

#include <game/player.hpp>
#include <lipout/formats/images/image.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

class SandboxPlay : public testing::Test {
protected:
    SandboxPlay() {
        player.enter(screen);
        player.tap(Key::escape);
        player.click("Empty scene");
    }

    void click_at(Vec2 pixel) {
        player.press_at(pixel);
        player.release();
    }

    [[nodiscard]] const std::vector<SandboxBody>& bodies() const {
        return screen->sandbox().scene().bodies;
    }

    /// The floor's top is at y = 570.
    [[nodiscard]] double gap_to_floor() const { return 570.0 - bounds_of(bodies().back()).high.y; }

    /// With no word to the sandbox that is open, as after Ctrl-C.
    void start_again() {
        screen = std::make_shared<SandboxScreen>(player.game.context());
        player.enter(screen);
    }

    ScriptedPlayer player;
    std::shared_ptr<SandboxScreen> screen = std::make_shared<SandboxScreen>(player.game.context());
};

TEST_F(SandboxPlay, ClosedRodWaitsWhilePausedThenFallsAndGoesBackOnReset) {
    player.tap(Key::space);
    for (const Vec2 pixel : {Vec2{500, 200}, {700, 200}, {600, 100}, {502, 201}}) {
        click_at(pixel);
    }
    ASSERT_EQ(bodies().size(), 2U);
    EXPECT_TRUE(bodies()[1].rods[0].closed);
    const double drawn_at = gap_to_floor();
    EXPECT_GT(drawn_at, 300.0);

    player.tap(Key::space);
    player.wait(3.0);
    EXPECT_NEAR(gap_to_floor(), 0.0, 1.5);

    player.tap(Key::space);
    player.tap(letter('R'));
    EXPECT_EQ(gap_to_floor(), drawn_at);
}

TEST_F(SandboxPlay, DroppedPictureFallsWearingItselfAndCanBeLiftedAndErased) {
    Image picture{8, 8, rgb(0xFF0000)};
    picture(0, 0).alpha = 0;
    player.files["/tile.png"] = encode_png(picture);
    player.drop({"/notes.txt", "/tile.png"});
    EXPECT_THAT(player.screen(), testing::HasSubstr("/notes.txt: "));
    player.wait(4.0);
    ASSERT_EQ(bodies().size(), 2U);
    EXPECT_EQ(*bodies()[1].picture, picture);
    EXPECT_NEAR(gap_to_floor(), 0.0, 1.5);

    player.click("Move");
    player.press_at(screen->view().to_pixel(bodies()[1].position));
    player.move_to({640, 200});
    player.wait(2.0);
    EXPECT_GT(gap_to_floor(), 200.0);

    player.release();
    player.tap(letter('4'));
    click_at({640, 200});
    EXPECT_EQ(bodies().size(), 1U);
}

TEST_F(SandboxPlay, BallFliesTheWayItIsDragged) {
    player.click("Ball");
    player.drag({600, 300}, {700, 300});
    ASSERT_EQ(bodies().size(), 2U);
    EXPECT_GT(bodies()[1].velocity.x, 300.0);
}

TEST_F(SandboxPlay, AsksBeforeClosingAndOpensWhatItSaved) {
    player.drag({500, 200}, {700, 250});
    player.close_window();
    player.wait(0.1);
    ASSERT_TRUE(player.asked<Quit>().empty());
    player.tap(Key::enter);
    player.wait(0.1);
    player.tap(Key::enter);
    player.wait(0.1);
    ASSERT_EQ(player.asked<Quit>().size(), 1U);

    start_again();
    EXPECT_FALSE(player.game.is_paused()) << "saved work is not offered for recovery";
    player.drop({player.asked<WriteFile>().back().path});
    player.wait(0.1);
    ASSERT_EQ(bodies().size(), 2U);
    EXPECT_EQ(bodies()[1].rods[0].points.size(), 2U);
}

TEST_F(SandboxPlay, SceneIsRecoveredAfterCtrlCAndKeptUntilThePlayerGivesItUp) {
    player.drag({500, 200}, {700, 250});
    player.wait(0.1);
    const std::vector<Vec2> drawn = bodies().at(1).rods.at(0).points;

    for (int crash = 0; crash < 2; ++crash) {
        start_again();
        player.click("Recover them");
        player.wait(0.1);
        ASSERT_EQ(bodies().size(), 2U);
        EXPECT_NEAR(distance(bodies()[1].rods.at(0).points.front(), drawn.front()), 0.0, 1e-3);
        EXPECT_EQ(player.files.size(), 1U);
    }

    player.tap(Key::escape);
    player.click("Leave the sandbox");
    player.click("Discard the changes");
    EXPECT_THAT(player.files, testing::IsEmpty());
}

TEST_F(SandboxPlay, EditorsUnsavedWorkIsNotOffered) {
    player.files["/state/unsaved-1.lipout"] = "{}";
    start_again();
    EXPECT_FALSE(player.game.is_paused());
}

}  // namespace
}  // namespace lipout
