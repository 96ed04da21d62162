#include <lipout/saves/round_file.hpp>

#include <gmock/gmock.h>
#include <game/player.hpp>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class AboveTheScreens : public testing::Test {
protected:
    void start(RoundSetup setup = {}) {
        player.ask(new_round(player.game.context(), *loaded_builtin("meadow"), std::move(setup),
                             Arrival::on_the_tee));
    }

    [[nodiscard]] const Round& round() const { return player.top<RoundScreen>().round(); }
    [[nodiscard]] Round saved(const std::string& name = "0001") const {
        return parse_round(player.files.at("/data/rounds/" + name + "-meadow.json"), name).round;
    }

    const Launch pitch{.speed = 20.0, .elevation = 0.4, .spin_rate = 600.0};
    ScriptedPlayer player;
};

TEST_F(AboveTheScreens, StrokeIsCountedAndSavedAsItIsHitButShownOnlyAsItLands) {
    start();
    player.hit(pitch);
    ASSERT_THAT(player.logged("stop"), IsEmpty());
    EXPECT_EQ(saved().ball().strokes, 1);
    EXPECT_THAT(player.screen(), HasSubstr("Stroke 1"));
    ASSERT_TRUE(player.wait_for(WindowSeat::Stage::setup));
    EXPECT_THAT(player.screen(), HasSubstr("Stroke 2"));
}

TEST_F(AboveTheScreens, ComputerPlaysUnderAMenuAndItsStrokeIsShownAfterwards) {
    start({.players = {{"Bot", Skill::bogey}, {"Ann"}}});
    player.tap(Key::escape);
    player.wait(30.0);
    EXPECT_THAT(saved().hole().strokes, SizeIs(1));
    EXPECT_THAT(player.logged("stroke"), IsEmpty());
    player.tap(Key::escape);
    EXPECT_EQ(player.seat().stage(), WindowSeat::Stage::flight);
    ASSERT_TRUE(player.wait_for(WindowSeat::Stage::setup));
    EXPECT_EQ(round().player().name, "Ann");
}

TEST_F(AboveTheScreens, StrokesBeforeAnyReplyAreSavedOnceTheRepliesComeAndSpareAnotherGamesRound) {
    player.holds_replies = true;
    start();
    player.files["/data/rounds/0001-meadow.json"] = "another's";
    for (int stroke = 0; stroke < 2; ++stroke) {
        player.hit(pitch);
        ASSERT_TRUE(player.wait_for(WindowSeat::Stage::setup));
    }
    player.holds_replies = false;
    player.wait(0.1);
    EXPECT_EQ(player.files.at("/data/rounds/0001-meadow.json"), "another's");
    EXPECT_EQ(saved("0002"), round());
}

TEST_F(AboveTheScreens, SameShotsGiveTheSameRoundHoweverLongThePlayerWaits) {
    std::vector<Round> rounds;
    for (const double seconds : {0.1, 7.3}) {
        start();
        if (player.game.is_paused()) {
            player.click("Leave it");
        }
        for (int stroke = 0; stroke < 2; ++stroke) {
            player.wait(seconds);
            player.hit(pitch);
            ASSERT_TRUE(player.wait_for(WindowSeat::Stage::setup));
        }
        rounds.push_back(round());
    }
    EXPECT_THAT(rounds[0].hole().strokes, SizeIs(2));
    EXPECT_EQ(rounds[0], rounds[1]);
}

TEST_F(AboveTheScreens, BallMeetsAWindmillAtTheMomentThatIsSeen) {
    player.ask(new_round(player.game.context(), *loaded_builtin("minigolf"), {.holes = {4}},
                         Arrival::on_the_tee));
    player.wait(2.0);
    const double seen = player.seat().presenter.clock;
    player.hit(Launch{.speed = 2.0});
    EXPECT_GT(seen, 2.0);
    EXPECT_NEAR(round().hole().strokes.at(0).time, seen, 2.0 * tick_seconds);
}

TEST_F(AboveTheScreens, CourseThatWasAskedForLastIsPlayedWhicheverLoadsLast) {
    start();
    player.drop({"first.obj", "second.obj"});
    const std::vector<OpenCourse> asked = player.asked<OpenCourse>();
    player.answer(asked.at(1).reply_to, [] { return loaded_builtin("glen"); });
    player.answer(asked.at(0).reply_to, [] { return loaded_builtin("meadow"); });
    EXPECT_EQ(player.seat().presenter.loaded->name, "glen");
}

}  // namespace
}  // namespace lipout
