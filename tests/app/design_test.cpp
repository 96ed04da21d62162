#include <support/files.hpp>
#include <support/process.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace lipout {
namespace {

TEST(DesignCommand, WritesACourseThatInspectFindsAsItWasReported) {
    const TemporaryFolder folder;
    const std::string out = folder.path("one.lipout");

    const Finished designed = run_lipout({"design", "--holes", "1", "--climate", "desert", "--name",
                                          "Ødegård", "--out", out, "--json"});

    ASSERT_EQ(designed.status, 0) << designed.err;
    const auto report = nlohmann::json::parse(designed.out);
    const auto found = nlohmann::json::parse(
        run_lipout({"inspect", out, "--unrated", "--playtest", "--json"}).out);
    EXPECT_EQ(found["title"], "Ødegård");
    EXPECT_EQ(found["climate"], "desert");
    EXPECT_TRUE(found["warnings"].empty());
    EXPECT_EQ(found["holes"][0]["length_m"], report["holes"][0]["length_m"]);
    EXPECT_NEAR(found["holes"][0]["golfers"][0]["strokes"],
                report["holes"][0]["golfers"][0]["strokes"], 0.6);
}

TEST(DesignCommand, NeverWritesOverItsTerrain) {
    const TemporaryFolder folder;
    const std::string ground = "v 0 0 0\nv 200 0 0\nv 0 0 200\nf 1 3 2\n";
    const std::string file = folder.write("field.obj", ground);

    EXPECT_THAT(run_lipout({"design", file, "--out", file}).err,
                testing::HasSubstr("would be lost"));
    EXPECT_EQ(contents_of(file), ground);
}

TEST(DesignCommand, TakesTilesAndNeverWritesOverOne) {
    const TemporaryFolder folder;
    const std::string grid = "ncols 2\nnrows 2\nyllcorner 0\ncellsize 10\nxllcorner ";
    const std::string west = folder.write("west.asc", grid + "0\n1 1\n1 2\n");
    const std::string east = folder.write("east.asc", grid + "20\n1 1\n1 2\n");

    // Status 2 would be a refusal of the second tile. Together they are too small for golf.
    EXPECT_EQ(run_lipout({"design", west, east, "--out", folder.path("a.lipout")}).status, 1);
    EXPECT_THAT(run_lipout({"design", west, east, "--out", east}).err,
                testing::HasSubstr("would be lost"));
}

TEST(DesignReference, EachSampleGetsAHoleWithNoWarningOrAReason) {
    LIPOUT_NEED_REFERENCE_DATA();
    const TemporaryFolder folder;
    for (const char* name : {"height/palouse_2m_lzw.tif", "height/west_bijou_gully.asc",
                             "mesh/recast_undulating.obj"}) {
        const Finished designed = run_lipout(
            {"design", reference_path(name), "--holes", "1", "--out", folder.path("a.lipout")});
        EXPECT_EQ(designed.status, 0) << designed.err;
        EXPECT_EQ(run_lipout({"inspect", folder.path("a.lipout"), "--unrated"}).err, "") << name;
    }
    for (const char* name : {"mesh/bullet_terrain.obj", "mesh/recast_nav_test_ngons.obj"}) {
        const Finished refused =
            run_lipout({"design", reference_path(name), "--out", folder.path("b.lipout")});
        EXPECT_THAT(refused.err, testing::HasSubstr("takes no golf hole: "));
        EXPECT_FALSE(std::filesystem::exists(folder.path("b.lipout")));
    }
}

}  // namespace
}  // namespace lipout
