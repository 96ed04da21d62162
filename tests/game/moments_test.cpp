#include <game/player.hpp>

#include <lipout/presenter/highlights.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::Not;

class Moments : public testing::Test {
protected:
    using Stage = WindowSeat::Stage;

    /// A scored round in a calm.
    void tee_off(const LoadedCoursePtr& loaded, RoundSetup setup = {}) {
        setup.conditions.wind_speed = 0.0;
        player.ask(new_round(player.game.context(), *loaded, setup, Arrival::on_the_tee));
        player.wait(0.5);
    }

    [[nodiscard]] const StrokePresenter& presenter() const { return player.seat().presenter; }
    [[nodiscard]] Skeleton golfer() const { return presenter().golfer().skeleton().value(); }

    [[nodiscard]] bool has_heard(Sound sound) const {
        return std::ranges::count(player.asked<PlaySound>(), sound, &PlaySound::sound) > 0;
    }

    ScriptedPlayer player;
};

TEST_F(Moments, ClubFollowsTheMeterUpAndIsAtTheBallAsItLeavesByKeysOrByMouse) {
    for (const bool by_keys : {true, false}) {
        tee_off(level_course(900.0, 300.0));
        const Vec3 ball = player.ball();
        if (by_keys) {
            for (const double delay : {0.0, 1.1, 1.95}) {
                player.send({.kind = DeviceEvent::Kind::key_down, .key = Key::space}, delay);
                player.send({.kind = DeviceEvent::Kind::key_up, .key = Key::space}, delay);
            }
        } else {
            player.press_at({800.0, 300.0});
            player.move_to({800.0, 516.0});
            player.send({.kind = DeviceEvent::Kind::button_up}, 1.3);
        }
        player.wait(1.2);
        EXPECT_GT(golfer().club_head.position.y, 1.5);
        ASSERT_TRUE(player.wait_until([&] { return player.ball() != ball; }));
        // Within the tick that has gone by since.
        EXPECT_LT(distance(golfer().club_head.position, ball), 0.25);
        EXPECT_TRUE(has_heard(Sound::wood));
        player.wait(1.0);
        EXPECT_GT(golfer().arms[0].end.y, 1.5);
    }
}

TEST_F(Moments, VerdictStaysOnTheMeterUntilTheNextBall) {
    tee_off(level_course(900.0, 400.0));
    player.swing(1.0, 0.06);
    EXPECT_THAT(player.screen(), HasSubstr("Late: right"));
    ASSERT_TRUE(player.wait_for(Stage::result));
    EXPECT_THAT(player.screen(), HasSubstr("Late: right"));
    EXPECT_THAT(player.screen(), HasSubstr(" yd to the fairway"));
    ASSERT_TRUE(player.wait_for(Stage::setup));
    EXPECT_THAT(player.screen(), Not(HasSubstr("Late")));
}

TEST_F(Moments, GolferIsLeftOutWhileAMonitorIsConnected) {
    tee_off(level_course(900.0, 300.0));
    EXPECT_TRUE(presenter().golfer().skeleton());
    player.link.state = LinkStatus::State::connected;
    player.wait(0.1);
    EXPECT_FALSE(presenter().golfer().skeleton());
}

TEST_F(Moments, GolferIsAGhostWheneverTheCupIsBehindThem) {
    tee_off(level_course(40.0, 4.0, SurfaceId::green));
    int ghosts = 0;
    player.hold(Key::right);
    while (player.setup().swing().heading < 0.9) {
        player.wait(0.05);
        const Frame frame = player.frame();
        const Instance& body = frame.instances.front();
        std::vector<Vec3f> corners;
        for (const Vertex& vertex : body.mesh->vertices) {
            corners.emplace_back(body.world_from_model * Vec4{vertex.position, 1.0});
        }
        const World figure(corners, body.mesh->indices,
                           std::vector(body.mesh->triangle_count(), SurfaceId::wood));
        if (figure.raycast(frame.camera.eye, player.seat().shown().hole().cup)) {
            ++ghosts;
            EXPECT_EQ(body.material.finish, Finish::flat);
        }
    }
    EXPECT_GT(ghosts, 0);
}

TEST_F(Moments, AceIsCheeredShownAgainAndSkippedByAnyKey) {
    tee_off(level_course(40.0, 7.0, SurfaceId::green));
    player.swing(player.setup().swing().power);
    ASSERT_TRUE(player.wait_for(Stage::result));
    EXPECT_THAT(player.screen(), HasSubstr("Hole in one"));
    EXPECT_TRUE(has_heard(Sound::cheer));
    player.wait(1.0);
    EXPECT_GT(golfer().arms[1].end.y, golfer().head.position.y);
    ASSERT_TRUE(player.wait_for(Stage::reel));
    EXPECT_THAT(player.screen(), HasSubstr("Putt holed from 23 ft"));
    player.tap(letter('X'));
    EXPECT_NE(player.seat().stage(), Stage::reel);
    EXPECT_THAT(player.logged("stroke"), testing::SizeIs(1));
    EXPECT_THAT(player.logged("card"), testing::SizeIs(1));
}

TEST(Celebration, GrowsWithTheScore) {
    const auto size_for = [](int strokes) {
        const HolePlay hole{
            .par = 5,
            .balls = {{.strokes = strokes}},
            .strokes = {{.from = {.surface = SurfaceId::green}, .ruling = Ruling::holed}}};
        return celebration_of(hole, {}, CourseKind::golf).size;
    };
    EXPECT_THAT((std::vector{size_for(6), size_for(5), size_for(4), size_for(3), size_for(1)}),
                testing::ElementsAre(0, 1, 2, 3, 4));
}

TEST(Highlights, AreThePeoplesBestStrokesInTheOrderOfPlay) {
    const auto putt = [](int player, double metres) {
        return Stroke{.player = player,
                      .from = {{metres, 0.0, 0.0}, up, SurfaceId::green},
                      .club = Club::putter,
                      .ruling = Ruling::holed};
    };
    const Round round{.setup = {.players = {{}, {.computer = Skill::tour}}},
                      .holes = {{.strokes = {putt(0, 4.0), putt(1, 20.0)}},
                                {.strokes = {putt(0, 0.3)}},
                                {.strokes = {putt(1, 1.0), putt(0, 9.0)}},
                                {.strokes = {putt(0, 3.0)}}}};
    EXPECT_THAT(highlights_of(round, CourseKind::golf, 2),
                testing::ElementsAre(Clip{0, 0}, Clip{2, 1}));
    EXPECT_THAT(highlights_of(round, CourseKind::golf, 4), testing::SizeIs(3));  // No tap-in.
}

TEST_F(Moments, RoundEndsWithItsHighlightsAndThenTheCard) {
    tee_off(loaded_builtin("minigolf"),
            {.holes = {0, 1, 2}, .rules = {.difficulty = Difficulty::easy, .pick_up = true}});
    while (!is_round_over(player.top<RoundScreen>().round())) {
        ASSERT_TRUE(player.wait_for(Stage::setup));
        player.swing(player.setup().swing().power);
    }
    ASSERT_TRUE(player.wait_until([&] {
        return player.seat().stage() == Stage::reel && player.screen().starts_with("Highlights");
    }));
    ASSERT_TRUE(player.wait_for(Stage::card));
    player.wait(0.1);
    EXPECT_THAT(player.screen(), HasSubstr("Play again"));
}

TEST_F(Moments, ComputersStrokeIsNamedAndAnyKeySkipsIt) {
    tee_off(level_course(900.0, 400.0), {.players = {{.name = "Bo", .computer = Skill::tour}, {}}});
    ASSERT_TRUE(player.wait_for(Stage::flight));
    EXPECT_THAT(player.screen(), HasSubstr("Bo · Driver"));
    player.tap(letter('X'));
    player.tap(letter('X'));
    EXPECT_EQ(player.seat().stage(), Stage::setup);
}

TEST_F(Moments, AskingTheCaddieIsMarkedOnTheCard) {
    tee_off(level_course(40.0, 3.0, SurfaceId::green));
    EXPECT_THAT(player.top<RoundScreen>().round().hole().advised, testing::IsEmpty());
    player.tap(letter('A'));
    EXPECT_THAT(player.top<RoundScreen>().round().hole().advised, testing::ElementsAre(0));
}

TEST_F(Moments, EveryDistanceOfAStrokeIsInItsOneUnit) {
    tee_off(level_course(200.0, 30.0, SurfaceId::green));
    EXPECT_THAT(player.screen(), HasSubstr("\n98 ft\nto the pin"));
    EXPECT_THAT(player.screen(), Not(HasSubstr(" yd\n")));
    tee_off(level_course(200.0, 18.3));
    ASSERT_NE(player.setup().swing().club, Club::putter);
    EXPECT_THAT(player.screen(), HasSubstr("\n20 yd\nto the pin"));
    EXPECT_THAT(player.screen(), Not(HasSubstr(" ft")));
}

TEST(SlopeNotes, SayWhereTheBallLiesForEitherHand) {
    const Vec3 rising_to_the_east = normalize(Vec3{-0.08, 1.0, 0.0});
    EXPECT_EQ(slope_notes(rising_to_the_east, 0.0, false).at(0).text, "Above feet 8% · bends left");
    EXPECT_EQ(slope_notes(rising_to_the_east, 0.0, true).at(0).text, "Below feet 8% · bends left");
    EXPECT_EQ(slope_notes(rising_to_the_east, pi / 2.0, false).at(0).text,
              "Uphill 8% · flies higher");
    EXPECT_THAT(slope_notes(up, 0.0, false), testing::IsEmpty());
}

TEST_F(Moments, CupIsInThePictureWhenABallStopsBeyondIt) {
    tee_off(level_course(60.0, 6.0, SurfaceId::green));
    player.drag({600.0, 300.0}, {700.0, 300.0});
    player.swing(0.9);
    ASSERT_TRUE(player.wait_for(Stage::result));
    player.wait(1.0);
    ASSERT_LT(player.ball().z, -7.0);
    const auto cup =
        project(player.frame().camera, player.viewport, player.seat().shown().hole().cup);
    EXPECT_TRUE(cup && (Box2{{}, {1280.0, 560.0}}).contains(*cup));
}

TEST(ChipPreview, RunEndsWhereTheBallStops) {
    const World green(SurfaceId::green);
    const Bag bag;
    const Swing chip{.club = Club::eight_iron, .kind = SwingKind::chip, .power = 0.5};
    const Preview preview = preview_of(green, {}, bag, chip, {ball_radius * up});
    EXPECT_NEAR(-preview.run.back().z, 0.5 * bag.meter_length(chip), 0.3);
    EXPECT_NEAR(preview.run.front().z, preview.end.z, 0.01);
}

}  // namespace
}  // namespace lipout
