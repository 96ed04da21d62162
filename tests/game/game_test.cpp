#include <lipout/game/game.hpp>

#include <game/player.hpp>
#include <lipout/context/settings_menu.hpp>
#include <lipout/screens/round/round_screen.hpp>
#include <lipout/screens/title/title_screen.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

class StackOfScreens : public testing::Test {
protected:
    void SetUp() override { player.play(level_course(400.0, 100.0)); }

    ScriptedPlayer player;
};

TEST_F(StackOfScreens, RoundFollowsAFileThatChangedWhileTheEditorCoveredIt) {
    player.tap(letter('E'));
    EXPECT_THAT(player.asked<NowPlaying>(), SizeIs(1)) << "the round's file is still watched";
    for (const double height : {3.0, 7.0}) {
        player.change_on_disk(level_course(400.0, 100.0, SurfaceId::fairway, height));
    }
    player.tap(Key::escape);
    player.click("Leave the editor");
    EXPECT_NEAR(player.ball().y, 7.0 + ball_radius, 1e-3);
}

TEST_F(StackOfScreens, SwingThatAnotherScreenInterruptedIsAbandoned) {
    player.tap(Key::space);
    player.wait(0.5);
    player.tap(Key::space);
    player.tap(letter('M'));
    player.wait(2.0);
    player.tap(Key::escape);
    EXPECT_FALSE(player.setup().meter().active);
    EXPECT_THAT(player.logged("stroke"), IsEmpty());
}

TEST_F(StackOfScreens, PanelOfAScreenThatHasEndedDoesNotOpen) {
    player.game.carry_out({LeaveScreen{}, open_settings(player.game.context())});
    EXPECT_FALSE(player.game.is_paused());
}

TEST(Title, SaysSoUntilItsCourseIsReady) {
    ScriptedPlayer player;
    const std::shared_ptr<Screen> title = make_title(player.game.context());

    const Frame waiting = title->draw(player.viewport, 0.0);
    player.enter(title);

    EXPECT_THAT(waiting.overlay.labels(),
                testing::Contains(testing::Field(&CanvasLabel::text, "Laying out the course…")));
    EXPECT_THAT(player.screen(), testing::Not(testing::HasSubstr("Laying out")));
}

}  // namespace
}  // namespace lipout
