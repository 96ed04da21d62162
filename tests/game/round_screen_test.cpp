#include <game/player.hpp>

#include <lipout/physics/simulate.hpp>
#include <lipout/screens/round/round_screen.hpp>
#include <support/patterns.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class Playing : public testing::Test {
protected:
    void SetUp() override { player.play(level_course(1000.0, 350.0)); }

    [[nodiscard]] const RoundScreen& play() const { return player.top<RoundScreen>(); }
    [[nodiscard]] double aim() const { return player.setup().swing().heading; }

    bool wait_for(WindowSeat::Stage stage) {
        return player.wait_until([&] { return player.seat().stage() == stage; });
    }

    void take_the_driver() {
        while (player.setup().swing().club != Club::driver) {
            player.tap(Key::up);
        }
    }

    ScriptedPlayer player;
};

TEST_F(Playing, NewcomerIsToldTheControlsUntilTheFirstStroke) {
    EXPECT_THAT(player.screen(), HasSubstr("Space three times"));
    player.swing(1.0);
    EXPECT_THAT(player.screen(), Not(HasSubstr("Space three times")));
}

TEST_F(Playing, StrokeIsLoggedCountedAndFollowedByTheNext) {
    player.swing(1.0);
    ASSERT_TRUE(wait_for(WindowSeat::Stage::setup));
    EXPECT_THAT(player.logged("stroke"), SizeIs(1));
    EXPECT_THAT(player.logged("stop"), testing::ElementsAre(HasSubstr(R"("outcome":"rest")")));
    EXPECT_THAT(player.logged("ready"), SizeIs(2));
    EXPECT_THAT(player.screen(), HasSubstr("Stroke 2"));
    EXPECT_LT(player.ball().z, -200.0);
}

TEST_F(Playing, MouseAloneAimsChangesClubAndSwings) {
    player.drag({600.0, 300.0}, {700.0, 300.0});
    EXPECT_GT(aim(), 0.05);
    player.send({.kind = DeviceEvent::Kind::wheel, .notches = -2.0});
    player.drag({600.0, 300.0}, {600.0, 520.0});
    ASSERT_TRUE(wait_for(WindowSeat::Stage::setup));
    ASSERT_THAT(play().round().hole().strokes, SizeIs(1));
    EXPECT_EQ(play().round().hole().strokes[0].club, Club::hybrid);

    player.click("Tee");
    EXPECT_EQ(plan(player.ball()), Vec2(0.0));
    player.click("Terrain");
    EXPECT_THAT(player.asked<NextCourse>(), SizeIs(1));
}

TEST_F(Playing, CameraKeepsTheBallInThePictureAndStaysAboveTheGround) {
    player.swing(1.0);
    while (player.seat().stage() == WindowSeat::Stage::flight) {
        const Camera camera = player.frame().camera;
        const std::optional<Vec2> pixel = project(camera, player.viewport, player.ball());
        ASSERT_TRUE(pixel && (Box2{{}, player.viewport}).contains(*pixel));
        ASSERT_GT(camera.eye.y, 0.0);
        player.wait(0.1);
    }
}

TEST_F(Playing, RightIsRightInTheWorldOnTheScreenAndInTheLog) {
    const Camera from_the_tee = player.frame().camera;
    player.hold(Key::right);
    player.wait(1.0);
    player.let_go(Key::right);
    player.swing(1.0);
    ASSERT_TRUE(wait_for(WindowSeat::Stage::setup));

    const Vec3 ball = player.ball();
    EXPECT_GT(ball.x, 20.0);  // The hole runs north, so right is east.
    EXPECT_GT(project(from_the_tee, player.viewport, ball)->x, player.viewport.x / 2.0);
    EXPECT_GT(
        hole_map(player.seat().presenter.loaded->scene, 0, 32, 56).picture_from_plan(plan(ball)).x,
        0.5);
    EXPECT_THAT(player.logged("stop")[0], has_pattern(R"("side_yd":[1-9])"));
}

TEST_F(Playing, HolingOutShowsTheScore) {
    player.play(level_course(40.0, 0.6, SurfaceId::green));
    player.swing(std::min(1.0, player.setup().swing().power * 1.2));
    ASSERT_TRUE(wait_for(WindowSeat::Stage::hole_over));
    EXPECT_THAT(player.screen(), HasSubstr("Hole in one"));
}

TEST_F(Playing, FullDriveOffEachEdgeOfATenMetreMeshIsOutAndTheNextStrokeIsOffered) {
    player.play(level_course(10.0, 4.0));
    for (int edge = 0; edge < 4; ++edge) {
        take_the_driver();
        player.drag({300.0, 300.0}, {300.0 + edge * (pi / 2.0) / 0.6 * 720.0, 300.0});
        ASSERT_NEAR(std::remainder(aim() - edge * pi / 2.0, 2.0 * pi), 0.0, 0.01);
        player.swing(1.0);
        ASSERT_TRUE(wait_for(WindowSeat::Stage::setup));
        EXPECT_THAT(player.logged("stop").at(edge), HasSubstr(R"("outcome":"out")"));
        EXPECT_NEAR(distance(player.ball(), up * ball_radius), 0.0, 1e-3);
    }
    EXPECT_EQ(play().round().ball().strokes, 8);
}

TEST_F(Playing, SwappingTheTerrainLeavesARestingOrAFlyingBallOnTheNewGround) {
    player.play(level_course(600.0, 200.0, SurfaceId::fairway, 35.0));
    EXPECT_NEAR(player.ball().y, 35.0 + ball_radius, 1e-3);

    player.swing(1.0);
    player.wait(2.0);
    ASSERT_EQ(player.seat().stage(), WindowSeat::Stage::flight);
    player.tap(letter('T'));
    EXPECT_THAT(player.asked<NextCourse>(), SizeIs(1));
    player.play(level_course(600.0, 200.0, SurfaceId::fairway, -80.0));
    EXPECT_EQ(player.seat().stage(), WindowSeat::Stage::setup);
    EXPECT_NEAR(player.ball().y, -80.0 + ball_radius, 1e-3);
}

TEST_F(Playing, FileThatFailsToLoadShowsANoticeAndChangesNothing) {
    const Round before = play().round();
    player.drop({"broken.obj"});
    ASSERT_THAT(player.asked<OpenCourse>(), SizeIs(1));
    player.answer(player.asked<OpenCourse>()[0].reply_to,
                  []() -> LoadedCoursePtr { fail("broken.obj:3", "no such vertex"); });
    EXPECT_THAT(player.screen(), HasSubstr("broken.obj:3"));
    EXPECT_EQ(play().round(), before);
}

TEST_F(Playing, ShotEndsAtTheSamePlaceAtAnyFrameRateAndWithNoGame) {
    std::vector<Vec3> ends;
    for (const double rate : {15.0, 60.0, 240.0}) {
        ScriptedPlayer other;
        other.play(level_course(1000.0, 350.0));
        other.frame_seconds = 1.0 / rate;
        other.swing(0.83);
        ASSERT_TRUE(other.wait_until([&] { return !other.logged("stop").empty(); }));

        const Stroke& stroke = other.top<RoundScreen>().round().hole().strokes.at(0);
        Ball struck = strike(stroke.from.position, stroke.launch);
        struck.time = stroke.time;
        ends.push_back(other.ball());
        EXPECT_LT(
            distance(
                ends.back(),
                simulate(other.seat().presenter.course().world, stroke.air, struck).outcome.finish),
            1e-9);
    }
    EXPECT_EQ(ends[0], ends[1]);
    EXPECT_EQ(ends[0], ends[2]);
}

TEST_F(Playing, DragThatLeavesTheWindowHitsOnlyOnRelease) {
    player.press_at({600.0, 300.0});
    player.move_to({600.0, 2000.0});
    player.wait(2.0);
    EXPECT_THAT(player.logged("stroke"), IsEmpty());
    player.release();
    EXPECT_THAT(player.logged("stroke"), SizeIs(1));
}

TEST_F(Playing, LosingTheFocusCancelsADrag) {
    player.press_at({600.0, 300.0});
    player.move_to({600.0, 500.0});
    player.send({.kind = DeviceEvent::Kind::blur});
    player.release();
    EXPECT_THAT(player.logged("stroke"), IsEmpty());
    EXPECT_FALSE(player.setup().meter().active);
}

TEST_F(Playing, AimIsStillAfterAKeyIsReleasedDuringAPause) {
    player.hold(Key::left);
    player.tap(Key::escape);
    ASSERT_TRUE(player.game.is_paused());
    const double at_the_pause = aim();
    EXPECT_LT(at_the_pause, 0.0);
    player.wait(0.5);
    player.let_go(Key::left);
    player.tap(Key::escape);
    player.wait(1.0);
    EXPECT_FALSE(player.game.is_paused());
    EXPECT_EQ(aim(), at_the_pause);
}

TEST_F(Playing, PauseHoldsTheBallInTheAir) {
    player.swing(1.0);
    player.wait(1.0);
    player.tap(Key::escape);
    const Vec3 held = player.ball();
    player.wait(1.0);
    EXPECT_EQ(player.ball(), held);
}

TEST_F(Playing, ResizingInFlightDrawsFiniteShapesAndTheBallLands) {
    player.swing(1.0);
    for (const Vec2 size : {Vec2{1.0, 1.0}, {400.0, 900.0}, {0.0, 0.0}, {2560.0, 1440.0}}) {
        player.viewport = size;
        player.wait(0.5);
        const Frame frame = player.frame();
        EXPECT_TRUE(is_finite(frame.camera.eye));
        for (const CanvasBatch& batch : frame.overlay.batches()) {
            for (const CanvasVertex& vertex : batch.vertices) {
                ASSERT_TRUE(std::isfinite(vertex.position.x + vertex.position.y));
            }
        }
    }
    ASSERT_TRUE(wait_for(WindowSeat::Stage::setup));
    player.click("Terrain");  // The picture and the mouse still agree.
    EXPECT_THAT(player.asked<NextCourse>(), SizeIs(1));
}

TEST_F(Playing, WindKeysChangeTheAirOfTheNextStroke) {
    while (play().round().hole().air.wind != Vec3{}) {
        player.tap(letter('W'));
    }
    player.tap(letter('W'));
    player.tap(letter('Q'));
    player.tap(letter('Q'));
    const Vec3 from_the_right{-5.0 * unit::mph, 0.0, 0.0};
    EXPECT_LT(distance(play().round().hole().air.wind, from_the_right), 1e-9);
    player.swing(1.0);
    ASSERT_TRUE(wait_for(WindowSeat::Stage::setup));
    EXPECT_LT(player.ball().x, -2.0);
}

TEST(Playback, RollingBallTurnsByItsDistanceOverItsRadius) {
    const Ball start{.position = up * ball_radius,
                     .velocity = {1.0, 0.0, 0.0},
                     .spin = {0.0, 0.0, -1.0 / ball_radius}};
    Playback playback(simulate(World(SurfaceId::green), {}, start));
    for (int tick = 0; tick < 4; ++tick) {
        playback.advance(tick_seconds);
    }
    const double angle = playback.ball().position.x / ball_radius;
    EXPECT_LT(distance(playback.orientation() * up, {std::sin(angle), std::cos(angle), 0.0}), 0.01);
}

}  // namespace
}  // namespace lipout
