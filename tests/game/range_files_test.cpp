#include <game/on_the_range.hpp>

#include <lipout/formats/tables/practice_table.hpp>
#include <lipout/saves/practice_file.hpp>
#include <support/errors.hpp>
#include <support/files.hpp>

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
        const ImportedShots imported =
            parse_practice_table(contents_of(entry), entry.path().string());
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

}  // namespace
}  // namespace lipout
