#include <game/player.hpp>

#include <lipout/formats/tables/practice_table.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/saves/practice_file.hpp>
#include <lipout/screens/range/field.hpp>
#include <lipout/screens/range/range_screen.hpp>
#include <support/errors.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

const std::string range_file = "/data/range.json";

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

    [[nodiscard]] std::vector<PracticeShot> stored() const {
        return parse_practice(player.files.at(range_file), range_file).shots;
    }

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
    Practice others = parse_practice(player.files.at(range_file), "");
    others.shots.push_back({.club = "mashie"});
    player.files[range_file] = practice_text(others);
    player.disk_is_full = true;
    hit(monitor_launch(110.0));
    player.disk_is_full = false;
    hit(monitor_launch(120.0));
    const std::vector<PracticeShot> own = kept();

    visit();
    EXPECT_EQ(kept(), (std::vector{own.at(0), others.shots.at(1), own.at(1), own.at(2)}));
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
        hit({.speed = 0.01});
    }
    // None left the tee, and the targets are 50, 100 and 150 yards off.
    EXPECT_THAT(player.screen(), HasSubstr("100 yd from the pin"));
    EXPECT_NEAR(*parse_practice(player.files[range_file], "").best_pin_game / unit::yard, 100.0,
                0.1);
    EXPECT_THAT(club_records(kept()), IsEmpty());
}

TEST_F(OnTheRange, PinGameCountsBallsThatAreHitBeforeTheLastHasStopped) {
    player.tap(letter('P'));
    player.hit(std::vector(PinGame::balls + 1, Launch{.speed = 0.01}));
    EXPECT_THAT(player.screen(), HasSubstr("100 yd from the pin"));
}

TEST_F(OnTheRange, ForgettingNeedsASecondChoice) {
    hit(monitor_launch(120.0));
    hit(monitor_launch(110.0));
    player.tap(Key::escape);
    player.click("Forget shots");
    EXPECT_THAT(kept(), SizeIs(2));
    player.click("The last one");
    ASSERT_THAT(parse_practice(player.files[range_file], "").shots, SizeIs(1));
    EXPECT_EQ(kept()[0].launch, monitor_launch(120.0));
}

TEST(ShotBook, FileThatWouldPassTheLimitIsRefusedWholeAndLeavesRoomForShotsThatAreHit) {
    std::vector<PracticeShot> rows(most_practice_shots, {.source = ShotSource::file});
    ShotBook book("/data");
    EXPECT_EQ(book.merge(rows, "full.csv"), most_practice_shots);
    rows.assign(1, {.club = "another", .source = ShotSource::file});

    EXPECT_THAT(error_from([&] { return book.merge(rows, "more.csv"); }),
                HasSubstr("more.csv: was not opened: it has 1 new shots, but the range has room "
                          "for 0 of the 50000"));
    EXPECT_TRUE(book.add({}));
    EXPECT_THAT(book.practice().shots, SizeIs(most_practice_shots + 1));
}

TEST(ShotBook, WhenFullAHitReplacesTheOldestAndSaysSo) {
    ShotBook book("/data");
    for (std::size_t count = 0; count < most_practice_shots; ++count) {
        ASSERT_TRUE(book.add({.club = std::to_string(count)}));
    }
    EXPECT_FALSE(book.add({}));
    ASSERT_THAT(book.practice().shots, SizeIs(most_practice_shots));
    EXPECT_EQ(book.practice().shots.front().club, "1");
}

TEST(ShotBook, FileThatCouldNotBeReadIsNeverOverwritten) {
    ShotBook book("/data");
    const Request open = book.open([] { return Requests{}; });
    get_host_request<ReadFile>(open)->reply_to(
        Result<std::string>([]() -> std::string { throw Error("permission denied"); }))();
    book.add({});
    EXPECT_TRUE(book.is_open());
    EXPECT_THAT(book.save(), IsEmpty());
}

TEST(RangeReference, EveryVendorsExportGivesShotsAndClubs) {
    LIPOUT_NEED_REFERENCE_DATA();
    for (const auto& entry : std::filesystem::directory_iterator(reference_path("exports"))) {
        const ImportedShots imported = parse_practice_table(contents_of(entry), entry.path());
        EXPECT_THAT(club_records(imported.shots), Not(IsEmpty())) << entry;
    }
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
