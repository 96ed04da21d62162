#include <game/player.hpp>

#include <lipout/screens/editor/editor_screen.hpp>
#include <lipout/screens/range/field.hpp>
#include <lipout/screens/range/range_screen.hpp>
#include <lipout/screens/sandbox/sandbox_screen.hpp>
#include <lipout/screens/title/title_screen.hpp>
#include <support/patterns.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace lipout {
namespace {

/// The player has files from a later Lipout, and each must end the test as it began.
class NewerFiles : public testing::Test {
protected:
    void TearDown() override {
        EXPECT_THAT(player.files, testing::IsSupersetOf(newer_));
        EXPECT_THAT(player.asked<SetFileAside>(), testing::IsEmpty());
    }

    void put(const std::string& path, std::string_view key) {
        newer_[path] = player.files[path] = fmt::format(R"({{"{}": 99, "all": "new"}})", key);
    }

    /// Lets the notice go afterwards, so that the next check needs a new one.
    void expect_told(const std::string& path) {
        player.wait(0.1);
        EXPECT_THAT(player.words(), has_pattern(path + ": is .* from a newer Lipout"));
        player.wait(15.0);
    }

    void save_as(const std::string& name) {
        player.click("Menu");
        player.click("Save as");
        player.type(name);
        player.tap(Key::enter);
        player.click("Replace it");
    }

    ScriptedPlayer player;

private:
    std::map<std::string, std::string> newer_;
};

TEST_F(NewerFiles, SettingsAreNotWrittenOverByAChange) {
    put("/config/settings.json", "version");
    player.ask(player.game.start([] { return Requests{}; }).at(0));
    expect_told("/config/settings.json");
    player.tap(Key::f11);
    expect_told("/config/settings.json");
    EXPECT_TRUE(player.game.context().settings.full_screen);
}

TEST_F(NewerFiles, BestsOutlastARoundAndItsOwnFileIsAnother) {
    put("/data/bests.json", "lipout_bests");
    put("/data/rounds/0001-level.json", "lipout_round");
    LoadedCourse putt = *level_course(40.0, 0.6, SurfaceId::green);
    putt.source = "/home/putt.obj";
    player.play(std::make_shared<LoadedCourse>(putt));
    expect_told("/data/bests.json");
    player.play_stroke(1.2);
    EXPECT_THAT(player.screen(), testing::HasSubstr("Play again"));
    EXPECT_TRUE(player.files.contains("/data/rounds/0002-level.json"));
}

TEST_F(NewerFiles, RoundIsListedAsSuch) {
    put("/data/rounds/0001-links.json", "lipout_round");
    player.enter(make_title(player.game.context()));
    expect_told("/data/rounds/0001-links.json");
    player.click("Saved rounds");
    player.click("from a newer Lipout");
    expect_told("/data/rounds/0001-links.json");
}

TEST_F(NewerFiles, RoundThatALaterLipoutTakesOverDuringPlayIsLeftToIt) {
    player.play(loaded_builtin("meadow"));
    player.play_stroke(0.3);
    put("/data/rounds/0001-meadow.json", "lipout_round");
    player.play_stroke(0.3);
    expect_told("/data/rounds/0001-meadow.json");
}

TEST_F(NewerFiles, RangeShotsOutlastAVisitWhichSaysThatItSavesNone) {
    put("/data/shots.jsonl", "lipout_shots");
    player.enter(std::make_shared<RangeScreen>(player.game.context(), range_course()));
    expect_told("/data/shots.jsonl");
    player.hit(Launch{.speed = 30.0, .elevation = 0.3});
    EXPECT_THAT(player.screen(), testing::HasSubstr("1 shot, not saved"));
    player.close_window();
}

TEST_F(NewerFiles, CourseIsNeitherRecoveredNorDiscardedNorReplaced) {
    put("/state/unsaved-1.lipout", "lipout_course");
    put("/data/courses/later.lipout", "lipout_course");
    for (const char* choice : {"Discard them", "Recover them"}) {
        player.enter(std::make_shared<EditorScreen>(player.game.context()));
        player.click(choice);
        expect_told("/state/unsaved-1.lipout");
    }
    save_as("later");
    expect_told("/data/courses/later.lipout");
}

TEST_F(NewerFiles, SceneIsNeitherRecoveredNorDiscardedNorReplaced) {
    put("/state/unsaved-1.json", "lipout_scene");
    put("/home/later.json", "lipout_scene");
    for (const char* choice : {"Discard them", "Recover them"}) {
        player.enter(std::make_shared<SandboxScreen>(player.game.context()));
        player.click(choice);
        expect_told("/state/unsaved-1.json");
    }
    save_as("later");
    expect_told("/home/later.json");
}

}  // namespace
}  // namespace lipout
