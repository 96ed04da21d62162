#include <lipout/formats/text/json.hpp>

#include <game/player.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::SizeIs;

constexpr const char* settings_path = "/config/settings.json";

TEST(SettingsFile, VersionOneOpensWholeAndIsWrittenBackTheSame) {
    const Settings settings =
        parse_settings(contents_of(source_path("tests/data/settings/version-1.json")), "file")
            .settings;
    Settings expected{.units = Units::metric,
                      .volume = 0.3,
                      .quality = Quality::high,
                      .difficulty = Difficulty::easy,
                      .full_screen = true,
                      .left_handed = true,
                      .listen = true,
                      .listen_port = 9210,
                      .mirror_monitor = true};
    expected.bindings.bind(Action::swing, letter('X'));
    expected.bindings.bind(Action::camera, Key::space);
    expected.bindings.bind(Action::swing, Key::pad_b);
    EXPECT_EQ(settings, expected);
    EXPECT_EQ(parse_settings(write_settings(settings), "file").settings, expected);
}

TEST(SettingsFile, AnyWrongValueResetsOnlyItself) {
    const Json whole =
        parse_json(contents_of(source_path("tests/data/settings/version-1.json")), "");
    const Json leaves = whole.flatten();
    for (const auto& leaf : leaves.items()) {
        const Json::json_pointer place(leaf.key());
        Json without = whole;
        without[place.parent_pointer()].erase(place.back());
        for (const Json& wrong : {Json("loud"), Json(nullptr), Json::array({1})}) {
            Json spoiled = whole;
            spoiled[place] = wrong;
            const ReadSettings read = parse_settings(dump_json(spoiled), "file");
            EXPECT_EQ(read.settings, parse_settings(dump_json(without), "file").settings) << place;
            EXPECT_THAT(read.faults, SizeIs(place.back() == "format" ? 0 : 1)) << place;
        }
    }
}

TEST(SettingsFile, PlayerIsToldOfAWrongValueAndTheFileStays) {
    const std::string text = R"({"units": "metres", "volume": 7, "keys": {"camera": "V"}})";
    ScriptedPlayer player({{settings_path, text}});
    player.wait(0.1);

    EXPECT_THAT(player.words(), HasSubstr(R"("volume" is 7, but must be a number from 0 to 1)"));
    Settings expected{.units = Units::metric};
    expected.bindings.bind(Action::camera, letter('V'));
    EXPECT_EQ(player.game.context().settings, expected);
    EXPECT_THAT(player.files, testing::ElementsAre(testing::Pair(settings_path, text)));
}

TEST(SettingsFile, OneThatIsCutOffIsSetAside) {
    ScriptedPlayer player({{settings_path, std::string(R"({"units": "met)")}});
    player.wait(0.1);
    EXPECT_THAT(player.asked<SetFileAside>(), SizeIs(1));
}

TEST(SettingsMenu, ChangesTakeEffectAtOnceAndLastToTheNextStart) {
    ScriptedPlayer player;
    player.play(level_course(400.0, 100.0));
    EXPECT_THAT(player.screen(), HasSubstr("109 yd"));
    for (const char* words : {"Pause", "Settings", "Distances", "Keys and buttons", "Swing"}) {
        player.click(words);
    }
    player.tap(letter('X'));

    ScriptedPlayer next(player.files);
    next.play(level_course(400.0, 100.0));
    EXPECT_THAT(next.screen(), HasSubstr("100 m"));
    EXPECT_THAT(next.screen(), HasSubstr("X starts the swing"));
}

}  // namespace
}  // namespace lipout
