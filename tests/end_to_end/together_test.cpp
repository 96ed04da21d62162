#include <end_to_end/browser.hpp>

#include <gmock/gmock.h>

#include <filesystem>
#include <string>

namespace lipout {
namespace {

TEST(TwoWindows, PlayAHoleTogetherByKeysWhileABrowserShowsTheCard) {
    const TemporaryFolder folder;
    Process host({lipout_executable(), "host",
                  folder.write("square.obj", "v 0 0 0\nv 0 0 14\nv 14 0 14\nv 14 0 0\nf 1 2 3 4\n"),
                  "--port", "0", "--gimme", "300"});
    ASSERT_TRUE(eventually([&] { return host.out().ends_with('\n'); })) << host.err();
    const std::string url = Json::parse(host.out()).at("url");
    const Browser browser;
    browser.open(url);
    Desktop ann;
    ann.start({"join", url, "--name", "<i>Ann</i>"});
    EXPECT_TRUE(browser.shows("<i>Ann</i>"));
    Desktop bo;
    bo.start({"join", url, "--name", "Bo"});
    ASSERT_TRUE(ann.reaches("ready", 1));
    ASSERT_TRUE(bo.reaches("ready", 1));
    EXPECT_TRUE(
        eventually([&] { return browser.run("return document.images[0].naturalWidth") > 0; }));

    // Any ball that stays on the green is given.
    const std::string swing = "key space key space key space";
    bo.hands(swing);
    ASSERT_TRUE(ann.reaches("tracer", 1));
    ann.hands(swing);
    for (Desktop* desktop : {&ann, &bo}) {
        ASSERT_TRUE(desktop->reaches("card", 1));
        EXPECT_EQ(desktop->events("card")[0]["players"][1]["gross"], 2);
        const std::string saved =
            desktop->home().path(".local/share/lipout/rounds/0001-square-lipout.json");
        ASSERT_TRUE(eventually([&] { return std::filesystem::exists(saved); }));
        EXPECT_THAT(run_lipout({"replay", saved, "--verify"}).out,
                    testing::HasSubstr("2 of 2 shots"));
    }
    EXPECT_TRUE(browser.shows("Final"));
    EXPECT_EQ(host.wait().status, 0);
}

}  // namespace
}  // namespace lipout
