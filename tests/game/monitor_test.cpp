#include <game/player.hpp>

#include <lipout/screens/round/round_screen.hpp>
#include <lipout/screens/title/title_screen.hpp>
#include <support/patterns.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class WithAMonitor : public testing::Test {
protected:
    void start(RoundSetup setup = {}, Arrival arrival = Arrival::on_the_tee) {
        player.ask(new_round(player.game.context(), *level_course(1000.0, 350.0), std::move(setup),
                             arrival));
    }

    void hit() { player.hit(Launch{.speed = 30.0, .elevation = 0.3, .spin_rate = 700.0}); }

    ScriptedPlayer player;
};

TEST_F(WithAMonitor, ShotInFlightIsDroppedButOneWhileTheCameraLingersIsPlayed) {
    start();
    hit();
    hit();
    EXPECT_THAT(player.screen(), HasSubstr("not played: the last ball was still moving"));
    ASSERT_TRUE(player.wait_until([&] { return !player.logged("stop").empty(); }));
    EXPECT_THAT(player.logged("stroke"), SizeIs(1));
    hit();
    EXPECT_THAT(player.logged("stroke"), SizeIs(2));
}

TEST_F(WithAMonitor, SandTakesFromTheShotWhatThePanelSays) {
    const auto carry_from = [this](SurfaceId surface) {
        player.play(level_course(1000.0, 110.0, surface));
        player.hit(Launch{.speed = 43.8, .elevation = 0.33, .spin_rate = 607.0});
        EXPECT_TRUE(
            player.wait_until([&] { return player.seat().stage() == WindowSeat::Stage::result; }));
        const Stroke& stroke = player.top<RoundScreen>().round().hole().strokes.at(0);
        return distance(stroke.from.position, stroke.outcome.landing);
    };
    const double clean = carry_from(SurfaceId::fairway);

    const long lost = std::lround(100.0 * (1.0 - carry_from(SurfaceId::sand) / clean));

    EXPECT_GT(lost, 15);
    EXPECT_THAT(player.screen(), HasSubstr("sand −" + std::to_string(lost) + "%"));
    EXPECT_THAT(player.screen(), HasSubstr("As it left the sand\nTotal"));
}

TEST_F(WithAMonitor, ScreenSaysWhenTheAimIsNotAtThePin) {
    player.play(level_course(1000.0, 110.0));
    EXPECT_THAT(player.screen(), Not(HasSubstr("of the pin")));
    player.hold(Key::right);
    player.wait(1.0);
    EXPECT_THAT(player.screen(), HasSubstr("° right of the pin"));

    start();
    EXPECT_THAT(player.screen(), HasSubstr("Short of the pin: playing for 3"));
    for (int club = 0; club < 6; ++club) {  // To the 7 iron, which goes about 175 yd.
        player.tap(Key::down);
    }
    EXPECT_THAT(player.screen(), has_pattern("playing for 17[0-9] yd with the run"));
}

TEST_F(WithAMonitor, DropFromWaterIsAnnouncedAndCanBeKeptOrChangedForNothing) {
    player.ask(new_round(player.game.context(), *loaded_builtin("links"), {.holes = {2}},
                         Arrival::on_the_tee));
    player.hit(Launch{.speed = 38.0, .elevation = 0.35, .heading = 0.1, .spin_rate = 630.0});
    const RoundScreen& play = player.top<RoundScreen>();
    ASSERT_TRUE(player.wait_until([&] {
        return play.round().ball().strokes > 0 && player.seat().stage() == WindowSeat::Stage::setup;
    }));
    EXPECT_THAT(player.screen(), HasSubstr("has been dropped: press U"));

    player.tap(letter('U'));

    EXPECT_THAT(player.screen(), HasSubstr("Keep this drop"));
    EXPECT_THAT(player.screen(), Not(HasSubstr("Drop beside it")));
    player.click("Play again from the last place");
    EXPECT_EQ(play.round().ball().strokes, 2);
}

TEST_F(WithAMonitor, ShotDuringTheFlyByIsPlayed) {
    start({}, Arrival::fly_by);
    hit();
    EXPECT_THAT(player.logged("stroke"), SizeIs(1));
    EXPECT_THAT(player.screen(), Not(HasSubstr("not played")));
}

TEST_F(WithAMonitor, PlayerIsToldWhyAShotWasNotPlayed) {
    player.enter(make_title(player.game.context()));
    hit();
    EXPECT_THAT(player.screen(), HasSubstr("not played: no ball is in play"));

    start({.players = {{"Bot", Skill::bogey}, {}}});
    hit();
    EXPECT_THAT(player.screen(), HasSubstr("not played: Bot was to play"));

    start();
    player.tap(Key::escape);
    hit();
    EXPECT_THAT(player.screen(), HasSubstr("not played: a menu was open"));

    player.click("This hole");
    player.click("Pick up and go on");
    hit();
    EXPECT_THAT(player.screen(), HasSubstr("not played: the hole was over"));
    EXPECT_THAT(player.logged("stroke"), IsEmpty());
}

TEST_F(WithAMonitor, MonitorHearsOfTheClubThatARetryPutsBackInHand) {
    start({.rules = {.format = Format::practice}});
    player.tap(Key::down);
    hit();
    player.tap(letter('B'));
    EXPECT_EQ(player.asked<TellMonitor>().back().club_code, "W3");
}

TEST_F(WithAMonitor, MonitorHearsOfTheClubThatTheCaddieHandsOver) {
    player.play(level_course(40.0, 2.0, SurfaceId::green));
    player.tap(Key::up);
    ASSERT_NE(player.asked<TellMonitor>().back().club_code, "PT");
    player.tap(letter('A'));
    ASSERT_TRUE(player.wait_until([&] { return !player.seat().caddie.is_thinking(); }));
    EXPECT_EQ(player.asked<TellMonitor>().back().club_code, "PT");
}

}  // namespace
}  // namespace lipout
