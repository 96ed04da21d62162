#include <game/player.hpp>

#include <lipout/formats/saves/practice_file.hpp>
#include <lipout/formats/saves/practice_table.hpp>
#include <lipout/game/range/field.hpp>
#include <lipout/game/range/range_mode.hpp>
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
        static const std::shared_ptr<const Venue> venue = range_venue();
        player.enter(std::make_shared<RangeMode>(player.game.context(), venue));
        finish();
    }

    [[nodiscard]] const RangeMode& range() const { return player.mode<RangeMode>(); }
    [[nodiscard]] const std::vector<PracticeShot>& kept() const { return range().practice().shots; }

    void finish() {
        ASSERT_TRUE(
            player.wait_until([&] { return range().stage() == RangeMode::Stage::address; }));
    }

    void hit(const Launch& launch) {
        player.tell(MonitorShot{launch});
        player.tap(letter('R'));
        finish();
    }

    void drop(const std::string& text) {
        player.files["/home/export.CSV"] = text;
        player.tell(FileDropped{"/home/export.CSV"});
    }

    ScriptedPlayer player;
};

TEST_F(OnTheRange, FieldIsLevelAndItsTargetsStandEveryFiftyYards) {
    const BakedCourse& course = range().course();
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

TEST_F(OnTheRange, ShotDuringAFlightLeavesItAlone) {
    player.tell(MonitorShot{monitor_launch(120.0)});
    player.wait(1.0);
    player.tell(MonitorShot{monitor_launch(50.0)});
    EXPECT_THAT(player.screen(), HasSubstr("not played: the last ball was still moving"));
    finish();
    EXPECT_THAT(player.logged("stroke"), SizeIs(1));
    EXPECT_THAT(kept(), SizeIs(1));
    EXPECT_THAT(player.screen(), HasSubstr(level_carry(monitor_launch(120.0))));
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
    const Practice before = range().practice();
    ASSERT_THAT(before.shots, SizeIs(2));
    EXPECT_EQ(before.shots[0].source, ShotSource::meter);
    EXPECT_EQ(before.weather.wind_speed, 5.0 * unit::mph);
    visit();
    EXPECT_EQ(range().practice(), before);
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

TEST_F(OnTheRange, FileOfVersionOneOpensAndANewerOneIsKeptAside) {
    player.files[range_file] = contents_of(source_path("tests/data/range/version-1.json"));
    visit();
    ASSERT_THAT(kept(), SizeIs(1));
    EXPECT_NEAR(kept()[0].launch.speed / unit::mph, 123.0, 1e-9);
    EXPECT_EQ(range().practice().best_pin_game, 6.5);

    const std::string newer = R"({"lipout_range": 2})";
    player.files[range_file] = newer;
    visit();
    hit(monitor_launch(100.0));
    EXPECT_THAT(player.asked<SetFileAside>().at(0).reason, HasSubstr("newer"));
    EXPECT_EQ(player.files[range_file + ".damaged"], newer);
}

TEST_F(OnTheRange, FlightIsRedrawnAsASliderMovesAndIsNotKept) {
    hit(monitor_launch(120.0));
    player.tap(letter('E'));
    player.tap(Key::right);
    EXPECT_THAT(player.screen(), HasSubstr(level_carry(monitor_launch(121.0))));

    // The sixth slider is the wind's, and ends at 40 mph.
    const Box2 box = Sliders::box(player.viewport);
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
    player.tell(FileChosen{"range export", "/home/out.csv"});
    EXPECT_THAT(player.files["/home/out.csv"], HasSubstr("\n'=1+1,file,90,20,"));
    const std::vector<PracticeShot> read =
        parse_practice_table(player.files["/home/out.csv"], "out.csv").shots;
    ASSERT_THAT(read, SizeIs(2));
    EXPECT_EQ(read[0].club, "Driver");
    EXPECT_NEAR(read[0].launch.heading / unit::degree, -4.0, 1e-9);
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

TEST(ShotBook, WhenFullAHitReplacesTheOldestButAFileReplacesNone) {
    ShotBook book("/data");
    for (std::size_t count = 0; count <= most_practice_shots; ++count) {
        book.add({.club = std::to_string(count)});
    }
    EXPECT_THAT(book.merge(std::vector<PracticeShot>(1)), HasSubstr("at most 5000"));
    Practice practice = book.practice();
    ASSERT_THAT(practice.shots, SizeIs(most_practice_shots));
    EXPECT_EQ(practice.shots.front().club, "1");

    practice.shots.emplace_back();
    EXPECT_THAT(error_from([&] { return parse_practice(practice_text(practice), "f"); }),
                HasSubstr("limit is 5000"));
}

TEST(ShotBook, FileThatCouldNotBeReadIsNeverOverwritten) {
    ShotBook book("/data");
    const std::string tag = std::get<ReadFile>(book.open()).tag;
    book.take_news({.news = {RequestFailed{tag, "permission denied"}}});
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
