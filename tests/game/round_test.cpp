#include <game/player.hpp>

#include <lipout/screens/replay/replay_screen.hpp>
#include <lipout/screens/round/round_screen.hpp>
#include <lipout/screens/title/title_screen.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class InARound : public testing::Test {
protected:
    void start(RoundSetup setup = {}, Arrival arrival = Arrival::on_the_tee) {
        player.ask(new_round(player.game.context(), *loaded, std::move(setup), arrival));
    }

    [[nodiscard]] const RoundScreen& play() const { return player.top<RoundScreen>(); }

    /// The launch of a full swing whose last press is a quarter of the way to the worst miss.
    Launch late_swing(Difficulty difficulty) {
        start({.rules = {.difficulty = difficulty}});
        player.swing(1.0, 0.25 * meter_miss_range * TimedSwing::return_seconds);
        player.wait_until([&] { return !play().round().hole().strokes.empty(); });
        return play().round().hole().strokes.at(0).launch;
    }

    LoadedCoursePtr loaded = level_course(1000.0, 350.0);
    ScriptedPlayer player;
};

TEST_F(InARound, GamepadAloneGoesFromTheTitleToAStroke) {
    player.enter(make_title(player.game.context()));
    player.tap(Key::pad_a);
    ASSERT_EQ(player.seat().stage(), WindowSeat::Stage::fly_by);
    player.tap(Key::pad_a);
    EXPECT_THAT(player.screen(), HasSubstr("Pad A starts the swing"));
    for (int press = 0; press < 3; ++press) {
        player.tap(Key::pad_a);
        player.wait(0.7);
    }
    EXPECT_THAT(player.logged("stroke"), SizeIs(1));
}

TEST_F(InARound, MouseAloneSetsUpAMatch) {
    player.enter(make_title(player.game.context()));
    for (const char* words : {"Choose a course", "Meadow", "Game", "Add a player", "Tee off"}) {
        player.click(words);
        player.wait(0.1);
    }
    EXPECT_EQ(play().round().setup.rules.format, Format::match_play);
    EXPECT_THAT(play().round().setup.players, SizeIs(2));
}

TEST_F(InARound, KeyThatSkipsTheFlyByStartsNoSwing) {
    start({}, Arrival::fly_by);
    EXPECT_THAT(player.logged("ready"), IsEmpty());
    player.tap(Key::space);
    EXPECT_THAT(player.logged("ready"), SizeIs(1));
    EXPECT_FALSE(player.setup().meter().active);
}

TEST_F(InARound, ComputersPlayAHoleOutAndTheCardFollows) {
    start({.players = {{"Tour bot", Skill::tour}, {"Bogey bot", Skill::bogey}}});
    ASSERT_TRUE(player.wait_until([&] { return player.game.is_paused(); }, 400.0));
    for (const PlayerBall& ball : play().round().hole().balls) {
        EXPECT_EQ(ball.status, BallStatus::holed);
    }
    EXPECT_THAT(player.screen(), HasSubstr("Putts"));
    player.click("Play again");
    EXPECT_THAT(play().round().hole().strokes, IsEmpty());
}

TEST_F(InARound, EasyForgivesAMissThatHardPunishesAndALeftHanderMissesTheOtherWay) {
    EXPECT_NEAR(late_swing(Difficulty::easy).spin_tilt, 0.0, 1e-6);
    const double tilt = late_swing(Difficulty::hard).spin_tilt;
    EXPECT_GT(tilt, 0.01);
    player.ask(ChangeSettings{[](Settings& settings) { settings.left_handed = true; }});
    EXPECT_NEAR(late_swing(Difficulty::hard).spin_tilt, -tilt, 1e-3);
}

TEST_F(InARound, RetryInFlightPutsTheBallBackWithTheSameAim) {
    start({.rules = {.format = Format::practice}});
    player.drag({600.0, 300.0}, {700.0, 300.0});
    const Swing aimed = player.setup().swing();
    player.swing(1.0);
    player.wait(1.0);
    player.tap(letter('B'));
    EXPECT_EQ(player.seat().stage(), WindowSeat::Stage::setup);
    EXPECT_EQ(play().round().ball().strokes, 0);
    EXPECT_EQ(player.setup().swing(), aimed);
}

TEST_F(InARound, DriveCalledBackFromTheAirEndsTheRoundsClaimToABest) {
    start();
    player.tap(letter('R'));
    EXPECT_TRUE(play().round().counts);
    player.swing(1.0);
    ASSERT_EQ(player.seat().stage(), WindowSeat::Stage::flight);
    player.tap(letter('R'));
    EXPECT_EQ(play().round().ball().strokes, 0);
    EXPECT_FALSE(play().round().counts);
}

TEST_F(InARound, DropCostsAStroke) {
    start();
    player.play_stroke();
    player.click("Drop");
    player.click(describe(DropKind::previous_place));
    EXPECT_EQ(play().round().ball().strokes, 2);
    EXPECT_EQ(plan(player.ball()), Vec2(0.0));
}

TEST_F(InARound, ReplayAtHalfSpeedEndsWhereTheStrokeDidAndLeavesTheRoundAlone) {
    start();
    player.play_stroke();
    const Round before = play().round();
    const Outcome& outcome = before.hole().strokes.at(0).outcome;
    player.tap(letter('P'));
    player.tap(Key::down);
    const Playback& shown = player.top<ReplayScreen>().playback();
    player.wait(1.9 * outcome.finish_time);
    EXPECT_FALSE(shown.is_over());
    ASSERT_TRUE(player.wait_until([&] { return shown.is_over(); }));
    EXPECT_LT(distance(shown.ball().position, outcome.finish), 1e-9);
    player.tap(Key::escape);
    EXPECT_EQ(play().round(), before);
}

TEST_F(InARound, GamepadsBackButtonLeavesAReplay) {
    start();
    player.play_stroke();
    const Screen* round = player.game.screen();
    player.tap(letter('P'));
    player.tap(Key::pad_b);
    EXPECT_EQ(player.game.screen(), round);
}

TEST_F(InARound, FileThatChangesOnDiskKeepsTheScoreAndReseatsTheBall) {
    start();
    player.play_stroke();
    const Vec3 before = player.ball();
    player.change_on_disk(level_course(1000.0, 350.0, SurfaceId::fairway, 7.0));
    EXPECT_EQ(play().round().ball().strokes, 1);
    EXPECT_LT(distance(player.ball(), before + 7.0 * up), 1e-3);
}

TEST_F(InARound, TeeAndCupGoWhereThePlayerClicks) {
    start();
    player.tap(letter('M'));
    const Camera above = player.frame().camera;
    const std::array places{Vec3{-200.0, 0.0, 100.0}, Vec3{-60.0, 0.0, 100.0}};
    for (const Vec3 place : places) {
        player.press_at(project(above, player.viewport, place).value());
        player.release();
    }
    EXPECT_LT(distance(player.ball(), places[0]), 0.1);
    EXPECT_LT(distance(play().round().hole().cup, places[1]), 0.1);
    EXPECT_EQ(play().round().hole().par, 3);
}

TEST_F(InARound, TinyGroundIsRescaledOnlyWhenThePlayerAgrees) {
    LoadedCourse tiny = *level_course(1.2398, 0.5);
    tiny.source = "/home/tiny.obj";
    tiny.suggested_scale = 200.0;
    player.play(std::make_shared<LoadedCourse>(tiny));
    EXPECT_THAT(player.asked<OpenCourse>(), IsEmpty());
    player.click("This ground is 1.2 m across. Make it 248 m");
    EXPECT_EQ(player.asked<OpenCourse>().at(0).reading->terrain.scale, 200.0);
}

TEST_F(InARound, BrowserOpensAPlayableFile) {
    player.files = {{"/home/notes.txt", ""}, {"/home/hill.obj", ""}};
    start();
    player.tap(letter('O'));
    player.click("Up a folder");

    player.click("home/");

    EXPECT_THAT(player.screen(), testing::Not(HasSubstr("notes.txt")));
    player.click("hill.obj");
    EXPECT_EQ(player.asked<OpenCourse>().at(0).source, "/home/hill.obj");
}

}  // namespace
}  // namespace lipout
