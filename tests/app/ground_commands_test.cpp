#include "results.hpp"

#include <support/map_sketch.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;

std::string one_hole_osm() {
    MapSketch map;
    map.hole({0, 0}, {0, 120}, {{"ref", "4"}, {"par", "3"}});
    return map.xml();
}

TEST(Inspect, MeshGivesItsOwnTrianglesSizeAndAxis) {
    const TemporaryFolder folder;
    const std::string mesh =
        folder.write("a.OBJ", "v 0 0 0\nv 40 0 0\nv 40 30 1\nv 0 30 1\nf 1 2 3 4\nf 1 1 2\n");

    const Json facts = json_of("inspect", {mesh});

    EXPECT_EQ(facts["kind"], "mesh");
    EXPECT_EQ(facts["triangles"], 3);
    EXPECT_EQ(facts["size_m"], Json({40, 1, 30}));
    EXPECT_EQ(facts["up"], "z");
    EXPECT_EQ(facts["warnings"], Json::array());
    EXPECT_THAT(run_words("inspect", {mesh}).out, HasSubstr("Z is up"));
}

TEST(Inspect, MapIsKnownByItsContent) {
    const TemporaryFolder folder;
    for (const char* name : {"interpreter", "map.txt", "map.lipout"}) {
        const Json facts = json_of("inspect", {folder.write(name, one_hole_osm())});

        EXPECT_EQ(facts["holes"].at(0)["number"], 4) << name;
    }
}

TEST(Inspect, HeightMapGivesItsOwnCellsAndHeights) {
    const std::string tiff = source_path("tests/data/heights/utm_tiled_lzw_float.tif");

    const Json facts = json_of("inspect --crop 2,2,5,4", {tiff});

    EXPECT_EQ(facts["kind"], "heightmap");
    EXPECT_EQ(facts["cells"], Json({20, 18}));
    EXPECT_EQ(facts["height_m"], Json({101, 153}));
    EXPECT_EQ(facts["played_triangles"], 24);
    EXPECT_TRUE(refused(run_words("inspect --crop 2,2", {tiff}), 2, "four whole numbers"));
}

TEST(Inspect, HeightsInFeetAreNotTakenForMetresWhenProjIsSentAstray) {
    const TemporaryFolder empty;
    Process run({lipout_executable(), "inspect",
                 source_path("tests/data/heights/metres_with_heights_in_feet.tif")},
                {"PROJ_DATA=" + empty.path(), "PROJ_LIB=" + empty.path()});

    EXPECT_TRUE(refused(run.wait(), 1, "proj.db"));
}

TEST(Inspect, UnfinishedCourseIsDescribedWithItsFaults) {
    const TemporaryFolder folder;

    const Json facts = json_of(
        "inspect",
        {folder.write("a.lipout", R"({"lipout_course": 1, "holes": [{"number": 3, "par": 4}]})")});

    EXPECT_EQ(facts["kind"], "course");
    EXPECT_THAT(dump_json(facts["warnings"]), HasSubstr("Hole 3 has no tee"));
}

TEST(ImportCommand, WritesACourseThatOpensLikeTheMapItself) {
    const TemporaryFolder folder;
    const std::string map = folder.write("a.osm", one_hole_osm());

    const Finished run = run_words("import", {map, "--out", folder.path("home")});

    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.err, testing::AllOf(HasSubstr("0% Reading the map"), HasSubstr("invented")));
    const Json course = json_of("inspect", {folder.path("home")});
    EXPECT_EQ(course["credit"], "© OpenStreetMap contributors");
    EXPECT_EQ(course["holes"][0]["number"], 4);
    EXPECT_NEAR(course["holes"][0]["length_m"], 120.0, 0.1);
    EXPECT_EQ(json_of("inspect", {map})["holes"], course["holes"]);
}

TEST(ImportCommand, RoundOnAMapIsVerifiedOnTheSameElevation) {
    const TemporaryFolder folder;
    const std::string heights = folder.write(
        "a.xyz",
        "150.996 -33.004 1.5\n151.004 -33.004 1.5\n150.996 -32.996 30.5\n151.004 -32.996 30.5\n");

    const Finished played = run_words("autoplay --player straight",
                                      {folder.write("a.osm", one_hole_osm()), "--elevation",
                                       heights, "--save", folder.path("round.json")});

    ASSERT_EQ(played.status, 0) << played.err;
    EXPECT_EQ(json_of("replay --verify", {folder.path("round.json")})["verified"], true);
}

TEST(ImportCommand, FailureLeavesEveryFileAsItWas) {
    const TemporaryFolder folder;
    const std::string out = folder.write("old.lipout", "old");
    const std::string map = folder.write("a.osm", one_hole_osm());
    const std::string vast = folder.write("vast.osm", "");
    std::filesystem::resize_file(vast, largest_map_file + 1);

    EXPECT_EQ(
        run_words("import", {folder.write("cut.osm", one_hole_osm().substr(0, 900)), "--out", out})
            .status,
        1);
    EXPECT_TRUE(refused(run_words("import", {vast, "--out", out}), 1, "256"));
    EXPECT_TRUE(refused(run_words("import", {map, "--elevation", "gone.tif", "--out", out}), 1,
                        "gone.tif"));
    EXPECT_TRUE(refused(run_words("import", {map, "--out", map}), 1, "would be lost"));
    EXPECT_EQ(contents_of(out), "old");
}

}  // namespace
}  // namespace lipout
