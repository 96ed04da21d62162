#include <game/player.hpp>

#include <lipout/screens/round/round_screen.hpp>

#include <gmock/gmock.h>

#include <functional>
#include <initializer_list>
#include <utility>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class WithAScore : public testing::Test {
protected:
    void tee_off(RoundSetup setup = {}) {
        player.ask(new_round(player.game.context(), loaded, std::move(setup), Arrival::on_the_tee));
        player.play_stroke(0.4);
    }

    [[nodiscard]] const Round& round() const { return player.top<RoundScreen>().round(); }

    /// Enter, as a stray key would, must leave the round as it is.
    void expect_question(const char* title, const std::function<void()>& act) {
        const Round before = round();
        act();
        ASSERT_THAT(player.screen(), HasSubstr(title));
        player.tap(Key::enter);
        EXPECT_FALSE(player.game.is_paused());
        EXPECT_EQ(round(), before) << title;
    }

    void click_through(std::initializer_list<const char*> labels) {
        for (const char* label : labels) {
            player.click(label);
        }
    }

    LoadedCourse loaded = *loaded_builtin("meadow");
    ScriptedPlayer player;
};

TEST_F(WithAScore, BackToTheTeeAsksByKeyButtonAndMenu) {
    tee_off({.players = {{"Ann"}, {"Bob"}}});
    expect_question("Start hole 1 again?", [&] { player.tap(letter('R')); });
    expect_question("Start hole 1 again?", [&] { player.click("Tee"); });
    expect_question("Start hole 1 again?", [&] {
        click_through({"Pause", "This hole", "Back to the tee"});
    });

    player.tap(letter('R'));
    player.click("Wipe the hole");
    EXPECT_THAT(round().hole().strokes, IsEmpty());
}

TEST_F(WithAScore, RetryAsksAndSoDoesTheFirstChangeOfWind) {
    tee_off();
    expect_question("Take the stroke back?", [&] { player.tap(Key::pad_b); });
    expect_question("Change the wind?", [&] { player.tap(letter('W')); });
    player.tap(letter('Q'));
    player.click("Change it");
    EXPECT_FALSE(round().counts);
    player.tap(letter('Q'));
    EXPECT_FALSE(player.game.is_paused());
}

TEST_F(WithAScore, NextTerrainAsksOnceAndTheBallInTheAirIsSaved) {
    tee_off();
    expect_question("Leave this round?", [&] { player.tap(letter('T')); });
    EXPECT_THAT(player.asked<NextCourse>(), IsEmpty());

    player.swing(0.5);
    player.tap(letter('T'));
    player.click("Leave it");
    EXPECT_THAT(player.asked<NextCourse>(), SizeIs(1));
    player.play(level_course(400.0, 100.0));
    EXPECT_THAT(round().hole().strokes, IsEmpty());
    EXPECT_THAT(
        parse_round(player.files.at("/data/rounds/0001-meadow.json"), "").round.hole().strokes,
        SizeIs(2));
}

TEST_F(WithAScore, FileThatIsOpenedOrDroppedAsksEvenDuringAReplay) {
    tee_off();
    expect_question("Leave this round?", [&] { player.drop({"glen"}); });
    player.tap(letter('P'));
    player.drop({"glen"});
    player.click("Leave it");
    EXPECT_EQ(player.seat().presenter.course().course.name, "Glen");
}

TEST_F(WithAScore, MovingTheHoleAndPlayingFromTheEditorAsk) {
    tee_off();
    const Round before = round();
    for (const Key key : {letter('M'), Key::tab, Key::tab}) {
        player.tap(key);
    }
    player.click("Keep playing");
    player.tap(Key::escape);
    player.tap(letter('E'));
    click_through({"Menu", "Play a whole round", "Keep playing", "Menu", "Leave the editor"});
    EXPECT_EQ(round(), before);
}

TEST_F(WithAScore, QuittingAsksOnlyIfTheRoundIsNotSaved) {
    player.disk_is_full = true;
    tee_off();
    expect_question("its card will be lost", [&] { click_through({"Pause", "Title screen"}); });
    expect_question("its card will be lost", [&] { player.close_window(); });
    EXPECT_THAT(player.asked<Quit>(), IsEmpty());

    player.disk_is_full = false;
    player.play_stroke(0.4);
    click_through({"Pause", "Quit"});
    EXPECT_THAT(player.asked<Quit>(), SizeIs(1));
}

TEST_F(WithAScore, PracticeAndABareTerrainAskNothing) {
    for (const Format format : {Format::practice, Format::stroke_play}) {
        loaded = format == Format::practice ? loaded : *level_course(600.0, 250.0);
        tee_off({.rules = {.format = format}});
        player.tap(letter('T'));
        player.tap(letter('R'));
        EXPECT_THAT(round().hole().strokes, IsEmpty());
    }
    EXPECT_THAT(player.asked<NextCourse>(), SizeIs(2));
}

}  // namespace
}  // namespace lipout
