#include <game/player.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::SizeIs;

constexpr const char* settings_path = "/config/settings.json";

TEST(SettingsFile, VersionOneOpensWholeAndIsWrittenBackTheSame) {
    const Settings settings =
        parse_settings(contents_of(source_path("tests/data/settings/version-1.json")), "file");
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
    EXPECT_EQ(parse_settings(write_settings(settings), "file"), expected);
}

TEST(SettingsFile, NewerOrWrongOneIsSetAsideWithItsReason) {
    for (const auto& [text, reason] : {std::pair{R"({"version": 2})", "newer"},
                                       {R"({"volume": "loud"})", "a number from 0 to 1"},
                                       {R"({"keys": {"swing": "Pad A"}})", "a key such as"}}) {
        ScriptedPlayer player({{settings_path, std::string(text)}});
        player.wait(0.1);
        ASSERT_THAT(player.asked<SetFileAside>(), SizeIs(1));
        EXPECT_THAT(player.asked<SetFileAside>()[0].reason, HasSubstr(reason));
        EXPECT_EQ(player.game.context().settings, Settings{});
    }
}

TEST(SettingsMenu, ChangesTakeEffectAtOnceAndLastToTheNextStart) {
    ScriptedPlayer player;
    player.play(level_venue(400.0, 100.0));
    EXPECT_THAT(player.screen(), HasSubstr("109 yd"));
    for (const char* words : {"Pause", "Settings", "Distances", "Keys and buttons", "Swing"}) {
        player.click(words);
    }
    player.tap(letter('X'));

    ScriptedPlayer next(player.files);
    next.play(level_venue(400.0, 100.0));
    EXPECT_THAT(next.screen(), HasSubstr("100 m"));
    EXPECT_THAT(next.screen(), HasSubstr("X starts the swing"));
}

}  // namespace
}  // namespace lipout
