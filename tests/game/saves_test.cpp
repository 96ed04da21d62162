#include <game/player.hpp>

#include <lipout/saves/bests_file.hpp>
#include <lipout/screens/round/round_screen.hpp>
#include <lipout/screens/title/title_screen.hpp>

#include <gmock/gmock.h>

#include <algorithm>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* first_file = "/data/rounds/0001-meadow.json";

class Saving : public testing::Test {
protected:
    void SetUp() override { player.play(loaded_builtin("meadow")); }

    static const Round& round_of(const ScriptedPlayer& one) {
        return one.top<RoundScreen>().round();
    }

    ScriptedPlayer player;
};

TEST_F(Saving, KilledInFlightLosesNoStroke) {
    player.play_stroke();
    player.swing(0.5);
    ASSERT_EQ(player.seat().stage(), WindowSeat::Stage::flight);
    const Round after_two = round_of(player);
    ASSERT_EQ(after_two.hole().strokes.size(), 2U);

    ScriptedPlayer next(player.files);
    next.play(loaded_builtin("meadow"));
    next.wait(0.1);
    EXPECT_THAT(next.screen(), HasSubstr("Continue your round"));
    next.tap(Key::enter);
    EXPECT_EQ(round_of(next).hole().strokes, after_two.hole().strokes);
    EXPECT_LT(distance(round_of(next).ball().lie.position, after_two.ball().lie.position), 1e-3);

    next.play_stroke();
    EXPECT_EQ(parse_round(next.files.at(first_file), "").round, round_of(next));
}

TEST_F(Saving, TitleOffersTheUnfinishedRound) {
    player.play_stroke();
    ScriptedPlayer next(player.files);
    next.enter(make_title(next.game.context()));
    next.wait(0.1);
    next.click("Continue");
    next.wait(0.1);
    EXPECT_EQ(round_of(next).ball().strokes, round_of(player).ball().strokes);
}

TEST_F(Saving, RoundLeftBetweenHolesGoesOnFromTheNextTee) {
    const LoadedCoursePtr loaded = loaded_builtin("links");
    Round round = start_round(with_pins(*loaded->baked, RoundSetup{}.seed));
    round.holes[0].balls[0].strokes = 3;
    round.holes[0].balls[0].status = BallStatus::holed;
    ScriptedPlayer next({{"/data/rounds/0001-links.json", round_text({"links", "Links", round})}});
    next.play(loaded);
    next.wait(0.1);

    next.click("Continue your round: Hole 2 · 3 strokes");

    EXPECT_EQ(round_of(next).hole().number, 2);
    const std::vector<ReadFile> reads = next.asked<ReadFile>();
    const auto read = std::ranges::find(reads, "/data/rounds/0001-links.json", &ReadFile::path);
    EXPECT_EQ(read->most_bytes, 64U << 20U);
}

TEST_F(Saving, FileIsNamedInTheCoursesOwnLettersAndAnyPathIsFoundAgain) {
    LoadedCourse hill = *level_course(400.0, 100.0);
    hill.name = "холм - 丘.obj";
    hill.source = "/caf\xE9/" + hill.name;
    player.play(std::make_shared<LoadedCourse>(hill));
    player.play_stroke(0.5);
    EXPECT_TRUE(player.files.contains("/data/rounds/0001-холм-丘-obj.json"));

    player.play(std::make_shared<LoadedCourse>(hill));
    player.wait(0.1);
    EXPECT_THAT(player.screen(), HasSubstr("Continue your round"));
}

TEST_F(Saving, LaterRoundOnACourseWithALongerNameHidesNothing) {
    player.play_stroke();
    LoadedCourse other = *level_course(400.0, 100.0);
    other.source = other.name = "water meadow";
    player.play(std::make_shared<LoadedCourse>(other));
    player.click("Leave it");
    player.play_stroke(0.5);
    ASSERT_TRUE(player.files.contains("/data/rounds/0002-water-meadow.json"));

    player.play(loaded_builtin("meadow"));
    player.wait(0.1);
    EXPECT_THAT(player.screen(), HasSubstr("Continue your round"));
}

TEST_F(Saving, TitleReturnsToARoundOnlyOnItsOwnCourse) {
    for (const char* name : {"first", "second"}) {
        LoadedCourse loaded = *level_course(400.0, 100.0);
        Course course = loaded.baked->course;
        loaded.source = course.name = name;
        player.play(std::make_shared<LoadedCourse>(with_baked(loaded, bake(course))));
        player.play_stroke(0.5);
    }
    const std::shared_ptr<Screen> title = make_title(player.game.context());
    player.enter(title);
    for (const char* words : {"Saved rounds", "first", "Go on with it", "Back", "Continue"}) {
        player.click(words);
    }
    std::vector<OpenCourse> opening = player.asked<OpenCourse>();
    std::erase_if(opening, [](const OpenCourse& request) { return !request.reading; });
    ASSERT_EQ(opening.size(), 2U);

    player.answer(opening[0].reply_to, [] { return level_course(400.0, 100.0); });
    EXPECT_EQ(player.game.screen(), title.get());
    player.answer(opening[1].reply_to, [] { return level_course(400.0, 100.0); });
    EXPECT_NE(player.game.screen(), title.get());
}

TEST_F(Saving, EveryOneOfManyRoundsCanBeReached) {
    const LoadedCoursePtr loaded = loaded_builtin("meadow");
    Round round = start_round(with_pins(*loaded->baked, RoundSetup{}.seed));
    for (int number = 1; number <= 60; ++number) {
        round.holes[0].balls[0].strokes = number;
        player.files[fmt::format("/data/rounds/{:04}-meadow.json", number)] =
            round_text({"meadow", "Meadow", round});
    }
    player.enter(make_title(player.game.context()));
    player.click("Saved rounds");
    player.wait(1.0);
    player.tap(Key::end);
    player.click("· 1 stroke played");
    player.click("Go on with it");

    EXPECT_EQ(round_of(player).ball().strokes, 1);
}

TEST_F(Saving, NewRoundLeavesTheOldOneAlone) {
    player.play_stroke();
    ScriptedPlayer next(player.files);
    next.play(loaded_builtin("meadow"));
    next.play_stroke();
    EXPECT_EQ(next.files.at(first_file), player.files.at(first_file));
    EXPECT_TRUE(next.files.contains("/data/rounds/0002-meadow.json"));
}

TEST_F(Saving, DamagedSaveIsSetAsideAndNeverOverwritten) {
    player.play_stroke();
    const std::string half = player.files.at(first_file).substr(0, 300);
    ScriptedPlayer next({{first_file, half}});
    next.play(loaded_builtin("meadow"));
    next.wait(0.1);
    EXPECT_THAT(next.screen(), Not(HasSubstr("Continue")));
    next.play_stroke();
    EXPECT_EQ(next.files.at(std::string(first_file) + ".damaged"), half);
}

TEST_F(Saving, FullDiskGivesANoticeAndPlayGoesOn) {
    player.disk_is_full = true;
    player.swing(1.0);
    EXPECT_THAT(player.screen(), HasSubstr("the disk is full"));
    ASSERT_TRUE(player.wait_for(WindowSeat::Stage::setup));
    player.disk_is_full = false;
    player.play_stroke();
    EXPECT_EQ(parse_round(player.files.at(first_file), "").round.hole().strokes.size(), 2U);
}

TEST_F(Saving, PracticeIsNotKept) {
    player.ask(new_round(player.game.context(), *loaded_builtin("meadow"),
                         {.rules = {.format = Format::practice}}, Arrival::on_the_tee));
    player.play_stroke();
    EXPECT_THAT(player.asked<WriteFile>(), IsEmpty());
    EXPECT_THAT(player.files, IsEmpty());
}

TEST_F(Saving, FinishedRoundEntersTheBests) {
    LoadedCourse putt = *level_course(40.0, 0.6, SurfaceId::green);
    putt.source = "/home/putt.obj";
    player.play(std::make_shared<LoadedCourse>(putt));
    player.play_stroke(1.2);
    EXPECT_EQ(parse_bests(player.files.at("/data/bests.json"), "").at(putt.source).strokes, 1);
}

TEST_F(Saving, TwoGamesAtOnceKeepBothRoundsAndCountBoth) {
    LoadedCourse putt = *level_course(40.0, 0.6, SurfaceId::green);
    putt.source = "/home/putt.obj";
    ScriptedPlayer other;
    player.play(std::make_shared<LoadedCourse>(putt));
    other.play(std::make_shared<LoadedCourse>(putt));
    other.play_stroke(0.3);
    other.play_stroke(1.2);

    player.files = other.files;
    player.play_stroke(1.2);

    const auto strokes_in = [&](const std::string& name) {
        return parse_round(player.files.at("/data/rounds/" + name), name).round.ball().strokes;
    };
    EXPECT_EQ(strokes_in("0001-level.json"), 2);
    EXPECT_EQ(strokes_in("0002-level.json"), 1);
    EXPECT_EQ(parse_bests(player.files.at("/data/bests.json"), "").at(putt.source).rounds, 2);
}

}  // namespace
}  // namespace lipout
