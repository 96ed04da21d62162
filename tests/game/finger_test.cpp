#include <game/player.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <string_view>

namespace lipout {
namespace {

TEST(Finger, IsToldOfNoKeyOrMouse) {
    for (const std::string_view name : {"range", "editor", "sandbox"}) {
        ScriptedPlayer player;
        player.touch = true;
        player.enter(std::ranges::find(named_screens(), name, &NamedScreen::name)
                         ->make(player.game.context()));
        for (const Key key : {Key::none, Key::escape, Key::f1, Key::escape}) {
            player.tap(key);
            for (const char* word : {"Esc", "F1", "Enter", "Ctrl", "lick", "mouse", "heel"}) {
                EXPECT_THAT(player.words(), testing::Not(testing::HasSubstr(word))) << name;
            }
        }
    }
}

}  // namespace
}  // namespace lipout
