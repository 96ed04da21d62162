#include <game/player.hpp>

#include <lipout/formats/tables/practice_table.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/saves/practice_file.hpp>
#include <lipout/screens/range/field.hpp>
#include <lipout/screens/range/range_screen.hpp>
#include <support/errors.hpp>
#include <support/files.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

const std::string range_file = "/data/range.json";

/// It is no nudge, and ends within a yard of the tee.
const Launch straight_up{.speed = 2.7, .elevation = 1.2};

Launch monitor_launch(double mph, double degrees_right = 0.0) {
    return {.speed = mph * unit::mph,
            .elevation = 16.0 * unit::degree,
            .heading = degrees_right * unit::degree,
            .spin_rate = 7000.0 * unit::rpm};
}

/// The carry over an endless plane, as a tile shows it.
std::string level_carry(const Launch& launch, const Air& air = {}) {
    const Outcome outcome = simulate(World{}, air, strike(ball_radius * up, launch)).outcome;
    return fmt::format("Carry\n{:.1f}\n", length(plan(outcome.landing)) / unit::yard);
}

class OnTheRange : public testing::Test {
protected:
    void SetUp() override { visit(); }

    void visit() {
        static const LoadedCoursePtr loaded = range_course();
        player.enter(std::make_shared<RangeScreen>(player.game.context(), loaded));
        finish();
    }

    [[nodiscard]] const RangeScreen& range() const { return player.top<RangeScreen>(); }
    [[nodiscard]] const std::vector<PracticeShot>& kept() const {
        return range().tee().book.practice().shots;
    }

    [[nodiscard]] std::vector<PracticeShot> stored() const { return player.practice().shots; }

    void finish() {
        ASSERT_TRUE(player.wait_until(
            [&] { return range().tee().presenter.phase() == StrokePhase::setup; }));
    }

    void hit(const Launch& launch) {
        player.hit(launch);
        player.tap(letter('R'));
        finish();
    }

    void drop(const std::string& text) {
        player.files["/home/export.CSV"] = text;
        player.drop({"/home/export.CSV"});
    }

    ScriptedPlayer player;
};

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

TEST_F(OnTheRange, FileOfSixThousandRowsIsKeptWholeAndDisplacesNoShotOfToday) {
    std::string table = "club,ball_speed_mph,launch_deg,spin_rpm\n";
    for (int row = 0; row < 6000; ++row) {
        table += fmt::format("Driver,{},12,2500\n", 80.0 + row / 1000.0);
    }
    hit(monitor_launch(150.0));
    hit(monitor_launch(151.0));
    drop(table);
    EXPECT_THAT(player.screen(), HasSubstr("6000 shots, all kept"));
    hit(monitor_launch(152.0));
    hit(monitor_launch(153.0));

    const std::vector<PracticeShot> shots = stored();
    ASSERT_THAT(shots, SizeIs(6004));
    for (int own = 0; own < 4; ++own) {
        EXPECT_EQ(shots[6000 + own].launch, monitor_launch(150.0 + own));
    }
}

TEST_F(OnTheRange, WhatWasAssumedAboutAFileIsShownAndItsAirIsUsed) {
    drop("Club,Ball Speed,Launch Angle,Spin Rate,altitude_m\n7i,120,16,7000,2000\n");
    EXPECT_THAT(player.words(), HasSubstr(R"(assumed "Ball Speed" in mph)"));
    finish();
    const Air thin = with_atmosphere({}, {.altitude = 2000.0});
    EXPECT_THAT(player.screen(), HasSubstr(level_carry(monitor_launch(120.0), thin)));

    player.wait(20.0);
    player.tap(Key::escape);
    player.click("Notes on the file");
    EXPECT_THAT(player.words(),
                HasSubstr("no column for the spin axis or sidespin, so assumed 0°"));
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

TEST_F(OnTheRange, ShotOfAnotherGameStaysAndSoDoesOneThatAFullDiskRefused) {
    hit(monitor_launch(100.0));
    const PracticeShot others{.club = "mashie", .id = 7, .session = kept().at(0).session};
    player.files["/data/shots.jsonl"] += shot_log_line({others});
    player.disk_is_full = true;
    hit(monitor_launch(110.0));
    player.disk_is_full = false;
    hit(monitor_launch(120.0));
    const std::vector<PracticeShot> own = kept();

    visit();
    EXPECT_EQ(kept(), (std::vector{own.at(0), others, own.at(1), own.at(2)}));
}

TEST_F(OnTheRange, FileOfVersionOneOpensAndADamagedOneIsSetAside) {
    player.files[range_file] = contents_of(source_path("tests/data/range/version-1.json"));
    visit();
    ASSERT_THAT(kept(), SizeIs(1));
    EXPECT_NEAR(kept()[0].launch.speed / unit::mph, 123.0, 1e-9);
    EXPECT_EQ(range().tee().book.practice().best_pin_game, 6.5);

    const std::string damaged = R"({"lipout_range": 1, "sho)";
    player.files[range_file] = damaged;
    visit();
    hit(monitor_launch(100.0));
    EXPECT_THAT(stored(), SizeIs(1));
    EXPECT_EQ(player.files[range_file + ".damaged"], damaged);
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

TEST_F(OnTheRange, DroppedExportIsFlownOnceKeptOnceAndCharted) {
    const std::string table =
        "Club,Ball Speed (mph),Launch Angle,Launch Direction,Spin Rate,Spin Axis\n"
        "7i,120,16,0,7000,0\nIron 9,100,16,0,7000,0\nDriver,900,16,0,7000,0\n";
    drop(table);
    EXPECT_THAT(player.screen(), HasSubstr("1 of the rows cannot be flown"));
    finish();
    EXPECT_THAT(player.logged("stop"), SizeIs(2));
    drop(table);
    ASSERT_THAT(kept(), SizeIs(2));

    player.tap(letter('S'));
    const auto carry = [](double mph) {
        return std::stod(level_carry(monitor_launch(mph)).substr(6));
    };
    EXPECT_THAT(player.screen(), HasSubstr(fmt::format("7 iron\n1\n{:.0f}\n", carry(120.0))));
    EXPECT_THAT(player.screen(),
                HasSubstr(fmt::format("\n{:.0f}\n9 iron", carry(120.0) - carry(100.0))));

    drop("a shopping list\n");
    EXPECT_THAT(player.screen(), HasSubstr("export.CSV"));
    EXPECT_THAT(kept(), SizeIs(2));
}

TEST_F(OnTheRange, ExportReadsBackAsTheSameShotsAndAClubStaysText) {
    hit(monitor_launch(120.0, -4.0));
    drop("club,ball_speed_mph,launch_deg,spin_rpm\n=1+1,90,20,5000\n");
    player.tap(Key::escape);
    player.click("Export as CSV");
    player.type("out");
    player.tap(Key::enter);
    EXPECT_THAT(player.files["/home/out.csv"], HasSubstr("\n'=1+1,file,90,20,"));
    const std::vector<PracticeShot> read =
        parse_practice_table(player.files["/home/out.csv"], "out.csv").shots;
    ASSERT_THAT(read, SizeIs(2));
    EXPECT_EQ(read[1].club, "Driver");
    EXPECT_NEAR(read[1].launch.heading / unit::degree, -4.0, 1e-9);
}

TEST_F(OnTheRange, PinGameScoresTheMeanMissOfSixBallsAndKeepsTheBest) {
    player.tap(letter('P'));
    for (std::size_t ball = 0; ball < PinGame::balls; ++ball) {
        hit(straight_up);
    }
    // None left the tee, and the targets are 50, 100 and 150 yards off.
    EXPECT_THAT(player.screen(), testing::ContainsRegex("(99|100) yd from the pin"));
    EXPECT_NEAR(*player.practice().best_pin_game / unit::yard, 100.0, 1.0);
    EXPECT_THAT(club_records(kept()), IsEmpty());
}

TEST_F(OnTheRange, PinGameCountsBallsThatAreHitBeforeTheLastHasStopped) {
    player.tap(letter('P'));
    player.hit(std::vector(PinGame::balls + 1, straight_up));
    EXPECT_THAT(player.screen(), testing::ContainsRegex("(99|100) yd from the pin"));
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

TEST_F(OnTheRange, FileThatWouldPassTheLimitIsRefusedWhole) {
    ShotBook book(player.game.context(), 0);
    const std::vector<PracticeShot> rows(most_practice_shots + 1);

    EXPECT_THAT(error_from([&] { return book.merge(rows, "more.csv"); }),
                HasSubstr("more.csv: was not opened: it has 300001 new shots"));
    EXPECT_THAT(book.save(), IsEmpty());
}

TEST_F(OnTheRange, ShotIsOneLineMoreInTheFileEvenBeforeTheRestAreRead) {
    hit(monitor_launch(100.0));
    const std::string before = player.files["/data/shots.jsonl"];

    player.holds_replies = true;
    visit();
    player.hit(monitor_launch(110.0));
    EXPECT_THAT(player.screen(), HasSubstr("Reading your shots"));
    EXPECT_EQ(player.files["/data/shots.jsonl"], before + shot_log_line({kept().at(0)}));

    player.holds_replies = false;
    finish();
    EXPECT_THAT(kept(), SizeIs(2));
    EXPECT_EQ(kept(), stored());
}

TEST_F(OnTheRange, ForgottenShotsLeaveTheDiskOnTheNextVisit) {
    std::string table = "club,ball_speed_mph,launch_deg,spin_rpm\n";
    for (int row = 0; row < 200; ++row) {
        table += fmt::format("mashie,{},12,2500\n", 80.0 + row / 10.0);
    }
    drop(table);
    hit(monitor_launch(100.0));
    player.tap(Key::escape);
    player.click("Forget shots");
    player.click("Those from files");
    visit();

    EXPECT_THAT(player.files["/data/shots.jsonl"], Not(HasSubstr("mashie")));
    EXPECT_THAT(stored(), SizeIs(1));
}

TEST_F(OnTheRange, ClubDataIsKeptExportedAndReadBackAndAMisreadIsNotCounted) {
    player.hit(monitor_launch(150.0));
    player.send_club_data({.speed = 100.0 * unit::mph, .path = -3.0 * unit::degree});
    hit(monitor_launch(240.0));
    player.hit(Launch{.speed = 1.0});
    EXPECT_THAT(player.words(), HasSubstr("only nudged"));

    ASSERT_THAT(stored(), SizeIs(2));
    EXPECT_THAT(club_records(stored()).at(0).launches, SizeIs(1));
    const std::string csv = practice_csv(stored(), World{}, ball_radius * up, Units::metric);
    EXPECT_THAT(csv, HasSubstr(",2026-05-31,range,,44.7,,,-3,"));
    EXPECT_THAT(csv, HasSubstr(",misread,"));
    const ImportedShots read = parse_practice_table(csv, "out.csv");
    EXPECT_NEAR(read.shots.at(0).club_data.speed.value() / unit::mph, 100.0, 0.02);
    EXPECT_NEAR(read.shots.at(0).club_data.path.value() / unit::degree, -3.0, 1e-9);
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

TEST_F(OnTheRange, BallThatIsFittedToAnExportIsTheOneThatMadeItAndIsPlayedWith) {
    const Air draggy{.drag_scale = 1.1};
    std::string table = "ball_speed_mph,launch_deg,spin_rpm,carry_yd,apex_yd\n";
    for (double mph = 80.0; mph < 170.0; mph += 8.0) {
        const Outcome flight =
            simulate(World{}, draggy, strike(ball_radius * up, monitor_launch(mph))).outcome;
        table += fmt::format("{},16,7000,{},{}\n", mph, length(plan(flight.landing)) / unit::yard,
                             flight.apex / unit::yard);
    }
    player.files["/home/mine.csv"] = table;
    player.tap(Key::escape);
    player.click("Calibrate the ball");
    player.click("mine.csv");
    player.click("Play with this ball");

    const Profile& profile = player.game.context().profiles.active();
    EXPECT_NEAR(profile.drag_scale, 1.1, 0.005);
    hit(monitor_launch(120.0));
    EXPECT_THAT(player.screen(),
                HasSubstr(level_carry(monitor_launch(120.0), {.drag_scale = profile.drag_scale,
                                                              .lift_scale = profile.lift_scale})));
}

TEST(ClubColumns, SpeedInAnotherUnitThanTheBallsIsKnownByItsSmashFactor) {
    for (const auto& [heading, cells] : {std::pair{"mph", "120,40.2336"},
                                         {"mph", "120,90"},
                                         {"mps", "53.6448,90"},
                                         {"mph", "120,144.84096"}}) {
        const std::string table = fmt::format(
            "ball_speed_{},Club Speed,launch_deg,spin_rpm\n{},16,7000\n", heading, cells);
        EXPECT_NEAR(parse_practice_table(table, "").shots.at(0).club_data.speed.value() / unit::mph,
                    90.0, 1e-6)
            << cells;
    }
}

TEST(RangeReference, EveryVendorsExportGivesShotsAndClubs) {
    LIPOUT_NEED_REFERENCE_DATA();
    std::vector<PracticeShot> with_speeds;
    for (const auto& entry : std::filesystem::directory_iterator(reference_path("exports"))) {
        const ImportedShots imported = parse_practice_table(contents_of(entry), entry.path());
        EXPECT_THAT(club_records(imported.shots), Not(IsEmpty())) << entry;
        std::ranges::copy_if(
            imported.shots, std::back_inserter(with_speeds),
            [](const PracticeShot& shot) { return shot.club_data.speed.has_value(); });
    }

    // The rules of golf keep the ball under about 1.5 times the club's speed, so a wrong unit would
    // show.
    const auto is_usual = [](const PracticeShot& shot) {
        return std::abs(shot.launch.speed / *shot.club_data.speed - 1.2) < 0.4;
    };
    EXPECT_GT(std::ranges::count_if(with_speeds, is_usual), std::ssize(with_speeds) * 9 / 10);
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
