#include <game/on_the_range.hpp>
#include <support/patterns.hpp>

#include <cmath>
#include <string>
#include <vector>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

TEST_F(OnTheRange, FieldIsLevelAndItsTargetsStandEveryFiftyYards) {
    const BakedCourse& course = range().tee().presenter.course();
    ASSERT_THAT(course.holes, SizeIs(6));
    for (const BakedHole& target : course.holes) {
        EXPECT_NEAR(target.length / unit::yard, 50.0 * target.number, 0.02);
    }
    for (int ahead = 0; ahead < 370; ahead += 3) {
        for (int right = -60; right <= 60; right += 3) {
            ASSERT_NEAR(course.world.ground_at(Vec2(right, -ahead)).value().position.y, 0.0, 1e-3)
                << right << " right, " << ahead << " ahead";
        }
    }
}

TEST_F(OnTheRange, MonitorsShotShowsTheCarryOfALevelPlaneAndRightIsRight) {
    hit(monitor_launch(120.0, 3.0));
    EXPECT_THAT(player.screen(), HasSubstr(level_carry(monitor_launch(120.0))));
    EXPECT_THAT(player.screen(), HasSubstr("Direction\n3.0°\n R"));
    EXPECT_THAT(player.screen(), HasSubstr("yd R"));
    EXPECT_TRUE(player.asked<TellMonitor>().back().ready);
}

TEST_F(OnTheRange, ShotWhileTheLastBallMovesIsFlownAndKeptAndTheLastEndsAsItWould) {
    hit(monitor_launch(160.0));
    const std::string undisturbed = player.logged("stop").at(0);
    for (const double seconds : {1.0, 8.0}) {
        player.hit(monitor_launch(160.0));
        player.wait(seconds);
        ASSERT_EQ(range().tee().presenter.phase(), StrokePhase::flight);
        player.hit(monitor_launch(50.0));
        EXPECT_EQ(player.logged("stop").back(), undisturbed);
        finish();
        EXPECT_THAT(player.screen(), HasSubstr(level_carry(monitor_launch(50.0))));
    }
    EXPECT_THAT(player.logged("stop"), SizeIs(5));
    EXPECT_THAT(stored(), SizeIs(5));
}

TEST_F(OnTheRange, ShotsThatComeTogetherOrUnderAMenuAreKept) {
    player.hit({monitor_launch(90.0), monitor_launch(91.0)});
    player.tap(Key::escape);
    player.hit(monitor_launch(92.0));
    EXPECT_THAT(stored(), SizeIs(3));
    player.tap(Key::escape);
    finish();
    EXPECT_THAT(player.logged("stop"), SizeIs(3));
}

TEST_F(OnTheRange, SwingByKeysOrMouseWhileTheLastBallMovesIsKept) {
    player.swing(1.0);
    player.wait(2.0);
    player.swing(1.0);
    player.wait(2.0);
    ASSERT_EQ(range().tee().presenter.phase(), StrokePhase::flight);
    player.drag({640.0, 450.0}, {640.0, 700.0});
    finish();

    ASSERT_THAT(stored(), SizeIs(3));
    EXPECT_NEAR(stored()[1].launch.speed, stored()[0].launch.speed, 1e-3);
    EXPECT_THAT(player.logged("stop"), SizeIs(3));
}

TEST_F(OnTheRange, KeyThatIsHeldHurriesTheBallAndStartsNoSwing) {
    player.swing(1.0);
    player.wait(1.0);
    player.hold(Key::space);
    EXPECT_TRUE(player.wait_until(
        [&] { return range().tee().presenter.phase() == StrokePhase::setup; }, 4.5));
    player.let_go(Key::space);
    EXPECT_THAT(player.screen(), HasSubstr("Space starts the swing"));
    EXPECT_THAT(kept(), SizeIs(1));
}

TEST_F(OnTheRange, MonitorHearsOfEachClubAndTarget) {
    player.tap(Key::down);
    EXPECT_EQ(player.asked<TellMonitor>().back().club_code, "W3");
    player.click("100 yd");
    player.tap(letter('T'));
    EXPECT_NEAR(player.asked<TellMonitor>().back().distance_to_target / unit::yard, 150.0, 0.1);
}

TEST_F(OnTheRange, ShotsAndWeatherAreThereOnTheNextVisit) {
    player.swing(1.0);
    finish();
    player.tap(letter('W'));
    hit(monitor_launch(100.0));
    const Practice before = range().tee().book.practice();
    ASSERT_THAT(before.shots, SizeIs(2));
    EXPECT_EQ(before.shots[0].source, ShotSource::meter);
    EXPECT_EQ(before.weather.wind_speed, 5.0 * unit::mph);
    visit();
    EXPECT_EQ(range().tee().book.practice(), before);
}

TEST_F(OnTheRange, FlightIsRedrawnAsASliderMovesAndIsNotKept) {
    hit(monitor_launch(120.0));
    player.tap(letter('E'));
    player.tap(Key::right);
    EXPECT_THAT(player.screen(), HasSubstr(level_carry(monitor_launch(121.0))));

    // The sixth slider is the wind's, and ends at 40 mph.
    const Box2 box = SliderPage::box(player.viewport);
    const Vec2 grip = box.low + Vec2{0.1, 0.55} * box.size();
    player.press_at(grip);
    player.move_to(grip + Vec2{600.0, 90.0});
    const Air gale{.wind = {0.0, 0.0, 40.0 * unit::mph}};
    EXPECT_THAT(player.screen(), HasSubstr(level_carry(monitor_launch(121.0), gale)));
    player.release();
    player.tap(Key::space);
    EXPECT_THAT(player.logged("stroke"), SizeIs(2));
    EXPECT_THAT(kept(), SizeIs(1));
}

TEST_F(OnTheRange, PinGameScoresTheMeanMissOfSixBallsAndKeepsTheBest) {
    player.tap(letter('P'));
    for (std::size_t ball = 0; ball < PinGame::balls; ++ball) {
        hit(straight_up);
    }
    // None left the tee, and the targets are 50, 100 and 150 yards off.
    EXPECT_THAT(player.screen(), has_pattern("(99|100) yd from the pin"));
    EXPECT_NEAR(*player.practice().best_pin_game / unit::yard, 100.0, 1.0);
    EXPECT_THAT(club_records(kept()), IsEmpty());
}

TEST_F(OnTheRange, PinGameCountsBallsThatAreHitBeforeTheLastHasStopped) {
    player.tap(letter('P'));
    player.hit(std::vector(PinGame::balls + 1, straight_up));
    EXPECT_THAT(player.screen(), has_pattern("(99|100) yd from the pin"));
}

TEST_F(OnTheRange, ForgettingNeedsASecondChoice) {
    hit(monitor_launch(120.0));
    hit(monitor_launch(110.0));
    player.tap(Key::escape);
    player.click("Forget shots");
    EXPECT_THAT(kept(), SizeIs(2));
    player.click("The last one");
    ASSERT_THAT(stored(), SizeIs(1));
    EXPECT_EQ(kept()[0].launch, monitor_launch(120.0));
}

TEST_F(OnTheRange, AnyShotOfAnySessionCanBeRemoved) {
    for (const double mph : {100.0, 110.0, 120.0}) {
        hit(monitor_launch(mph));
    }
    visit();
    hit(monitor_launch(130.0));
    player.tap(Key::escape);
    player.click("Sessions");
    EXPECT_THAT(player.screen(),
                HasSubstr("2026-05-31 · Range\n1 shot\n2026-05-31 · Range\n3 shots"));
    player.click("3 shots");
    player.click("2. Driver");
    player.click("Remove it");

    EXPECT_THAT(player.screen(), HasSubstr("2 shots"));
    ASSERT_THAT(stored(), SizeIs(3));
    EXPECT_EQ(stored()[1].launch, monitor_launch(120.0));
}

TEST_F(OnTheRange, SkillsTestScoresThirtyBallsAndAMulliganHitsOneAgain) {
    player.command(R"({"do":"skills_test"})");
    EXPECT_NEAR(player.asked<TellMonitor>().back().distance_to_target / unit::yard, 60.0, 0.01);
    hit(monitor_launch(60.0));
    player.command(R"({"do":"mulligan"})");
    for (int ball = 0; ball < 30; ++ball) {
        EXPECT_THAT(player.screen(), HasSubstr(fmt::format("Ball {} of 30", ball + 1)));
        hit(straight_up);
    }

    // Each ball wastes its stroke, and each of the 27 at a green is left in the rough besides.
    const double gained = player.practice().skills_tests.at(0).gained;
    EXPECT_LT(gained, -30.0);
    EXPECT_GT(gained, -30.0 - 27 * 0.35);
    EXPECT_THAT(stored(), SizeIs(30));
}

TEST_F(OnTheRange, WedgeDrillFillsTheMatrixWithTheCarriesOfALevelPlane) {
    player.command(R"({"do":"wedge_drill"})");
    for (int ball = 0; ball < 36; ++ball) {
        hit(monitor_launch(40.0 + std::floor(ball / 3.0)));
    }

    const WedgeMatrix matrix = wedge_matrix(stored(), {});
    const auto carry = [](double mph) {
        return std::stod(level_carry(monitor_launch(mph)).substr(6));
    };
    EXPECT_NEAR(matrix.back().front().value().carry / unit::yard, carry(40.0), 0.06);
    EXPECT_NEAR(matrix.front().back().value().carry / unit::yard, carry(51.0), 0.06);
    player.ask(player.game.context().navigator->show_statistics(0));
    player.click("Wedges");
    EXPECT_THAT(player.screen(), HasSubstr(fmt::format("Lob wedge\n{:.0f} ± 0", carry(40.0))));
}

TEST_F(OnTheRange, NoSignCoversTheFigureOfAnArc) {
    for (const Vec2 viewport : {Vec2{960.0, 540.0}, Vec2{1280.0, 720.0}}) {
        player.viewport = viewport;
        player.wait(2.0);
        const Frame frame = player.frame();
        for (const CanvasLabel& figure : frame.overlay.labels()) {
            for (const CanvasLabel& sign : frame.overlay.labels()) {
                const Vec2 gap = abs(figure.box.centre() - sign.box.centre()) -
                                 (figure.box.size() + sign.box.size()) / 2.0;
                EXPECT_FALSE(figure.text.ends_with("0") && sign.text.ends_with(" yd") &&
                             gap.x < 0.0 && gap.y < 0.0)
                    << figure.text << " under " << sign.text;
            }
        }
    }
}

}  // namespace
}  // namespace lipout
