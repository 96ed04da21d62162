#include <lipout/drawings/points_file.hpp>
#include <lipout/drawings/scene_file.hpp>

#include <support/errors.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

TEST(PointsFile, ReadsAlikeHoweverItWasSaved) {
    for (const char* text :
         {"1.5,2\n3,-4\n", "\xEF\xBB\xBFX,Y\r\n1.5,2\r\n,\r\n3,-4", "sep=;\nx;y\n1,5;2\n3;-4\n",
          "Survey of the pond\n\nid\tY (m)\tX (m)\na\t2\t1.5\nb\t-4\t3\n", "# x y\n1.5  2\n 3 -4\n",
          "\"east\",\"south\"\n\"1.5\",\"2\"\n\"3\",\"-4\"\n"}) {
        EXPECT_EQ(parse_points(text, "p"), (std::vector<Vec2>{{1.5, 2}, {3, -4}})) << text;
    }
}

TEST(PointsFile, NamesTheLineAtFaultAndItsLimit) {
    const auto complaint = [](const std::string& text) {
        return error_from([&] { return parse_points(text, "p"); });
    };
    EXPECT_THAT(complaint("x,y\n1,2\n3,four\n"), testing::StartsWith("p:3: y is \"four\""));
    EXPECT_THAT(complaint("x,y\nm,m\n#N/A,2\n"), testing::StartsWith("p:3: x is \"#N/A\""));
    EXPECT_THAT(complaint("1,2\n3\n"), testing::StartsWith("p:2: y is missing"));
    EXPECT_THAT(complaint("1,2\nnan,1\n"), testing::StartsWith("p:2: x is"));
    EXPECT_THAT(complaint(""), testing::StartsWith("p: is empty"));
    std::string many;
    for (std::size_t i = 0; i <= most_listed_points; ++i) {
        many += "1,2\n";
    }
    EXPECT_THAT(complaint(many), testing::HasSubstr("more than 1000000 points"));
}

TEST(SceneFile, FirstVersionIsReadAndWrittenBackWhole) {
    const SandboxScene first =
        parse_scene(contents_of(source_path("tests/data/scene_v1.json")), "");

    for (const SandboxScene& scene : {first, parse_scene(scene_text(first), "again")}) {
        ASSERT_EQ(scene.bodies.size(), 3U);
        EXPECT_EQ(scene.units_per_metre, 40.0);
        EXPECT_TRUE(scene.bodies[0].fixed);
        EXPECT_EQ(scene.bodies[0].color, rgb(0x3F9B55));
        EXPECT_EQ(scene.bodies[0].rods[0], (Rod{{{0, 300}, {400, 300}}, 10.0, false, 2.0}));
        EXPECT_EQ(area_of(scene.bodies[1].shapes), 60.0 * 30.0 - 50.0);
        EXPECT_EQ(scene.bodies[1].angle, 0.1);
        EXPECT_EQ((*scene.bodies[1].picture)(1, 0), rgb(0x0000FF));
        EXPECT_EQ(scene.bodies[2].velocity, (Vec2{30, -20}));
    }
}

TEST(SceneFile, SceneOfOneSpeckCanBeReadAgainOnceItIsSaved) {
    const SandboxScene speck =
        parse_scene(R"({"lipout_scene": 1, "bodies": [{"ball_radius": 1e-9}]})", "s");

    EXPECT_EQ(parse_scene(scene_text(speck), "again").units_per_metre, 1e-6);
}

TEST(SceneFile, SaysWhatIsWrong) {
    const auto complaint = [](const std::string& bodies, const std::string& version = "1") {
        const std::string text = R"({"lipout_scene":)" + version + R"(,"bodies":[)" + bodies + "]}";
        return error_from([&] { return parse_scene(text, "s"); });
    };
    EXPECT_THAT(complaint("", "2"), testing::HasSubstr("from a newer Lipout"));
    EXPECT_THAT(complaint(R"({"rods":[{"width":-1,"points":[[0,0],[1,1]]}]})"),
                testing::StartsWith("s: bodies[0].rods[0]: "));
    EXPECT_THAT(complaint(R"({"color":"red"})"), testing::HasSubstr("color is \"red\""));
    EXPECT_THAT(complaint(R"({"picture":{"index":0,"top_left":[0,0],"bottom_right":[1,1]}})"),
                testing::HasSubstr("the file has 0"));
    std::string crowd = "{}";
    for (int i = 0; i < 300; ++i) {
        crowd += ",{}";
    }
    EXPECT_THAT(complaint(crowd), testing::HasSubstr("limit is 300"));
}

}  // namespace
}  // namespace lipout
