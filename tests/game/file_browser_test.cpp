#include <game/player.hpp>
#include <lipout/text/paths.hpp>

#include <gmock/gmock.h>

#include <string>
#include <utility>

namespace lipout {
namespace {

class Browsing : public testing::Test {
protected:
    /// A key at a time, and then Enter.
    void type_line(const std::string& text) {
        for (const char mark : text) {
            player.type({mark});
        }
        player.tap(Key::enter);
    }

    void browse(ChooseFile choice) {
        choice.reply_to = {receiver, quietly([this](const std::string& path) { chosen = path; })};
        player.ask(choice);
    }

    Receiver receiver;
    std::string chosen;
    ScriptedPlayer player{{{"/home/hill.obj", ""},
                           {"/home/me/my maps/hill.obj", ""},
                           {"/srv/big hill.obj", ""},
                           {"/srv/hill.obj", ""},
                           {"/srv/shots.csv", ""}}};
};

TEST_F(Browsing, TypedPathOpensAsAShellWouldReadIt) {
    const std::string deep = "/" + std::string(250, 'd') + "/hill.obj";
    for (const auto& [typed, path] :
         {std::pair<std::string, std::string>{"/srv/hill.obj", "/srv/hill.obj"},
          {"me/my maps/hill.obj", "/home/me/my maps/hill.obj"},
          {"~/my maps/hill.obj", "/home/me/my maps/hill.obj"},
          {"../srv//./big", "/srv/big hill.obj"},
          {"/srv/shots.csv", "/srv/shots.csv"},
          {"\"/srv/big hill.obj\"", "/srv/big hill.obj"},
          {"/missing.obj", "/missing.obj"},
          {deep, deep}}) {
        browse({.folder = "/home"});
        type_line(typed);
        EXPECT_EQ(chosen, path);
    }
}

TEST_F(Browsing, TypedFolderIsShownAndBackspaceLeavesIt) {
    browse({});
    player.type("/srv/");
    EXPECT_THAT(player.screen(), testing::HasSubstr("big hill.obj"));
    for (int press = 0; press < 5; ++press) {
        player.tap(Key::backspace);
    }
    player.click("hill.obj");
    EXPECT_EQ(chosen, "/home/hill.obj");
}

TEST_F(Browsing, SavingToATypedPathAsksBeforeReplacingAFileThere) {
    browse({.extensions = ".csv", .new_name = "range.csv"});
    type_line("/srv/shots");
    player.click("Replace it");
    EXPECT_EQ(chosen, "/srv/shots.csv");
}

TEST(BrowsersMessages, NameTheFileWithoutItsFolders) {
    EXPECT_EQ(without_folders("/top/Files/a b.obj: 1/2 is in /top/.local/c.mtl", "/top"),
              "a b.obj: 1/2 is in c.mtl");
    EXPECT_EQ(without_folders("http://host/top/a", "/top"), "http://host/top/a");
}

TEST_F(Browsing, EnterStaysInATypedFolderAndAMissingOneIsForgotten) {
    browse({});
    type_line("/srv/");
    player.tap(Key::enter);
    EXPECT_EQ(chosen, "/srv/big hill.obj");
    browse({});
    type_line("/missing/hill.obj");
    browse({});
    EXPECT_THAT(player.screen(), testing::HasSubstr("big hill.obj"));
}

TEST(WindowsNames, ObjectionSaysWhatIsWrong) {
    EXPECT_EQ(windows_objection("CON.lipout"), "Windows reserves this name");
    EXPECT_TRUE(windows_objection("a:b.lipout").starts_with("a name on Windows cannot hold"));
    EXPECT_EQ(windows_objection("console.lipout"), "");
}

}  // namespace
}  // namespace lipout
