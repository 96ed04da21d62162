#include "results.hpp"

#include <lipout/formats/images/image.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

constexpr std::string_view level_square_obj =
    "v 4900 3 4900\nv 5100 3 4900\nv 5100 3 5100\nv 4900 3 5100\nf 1 2 3 4\n";
constexpr std::string_view putt_on = "shot --speed 5 --launch 0 --spin 0 --terrain";

TEST(OpenCourse, EveryListedNameOpens) {
    const Json courses = json_of("list")["courses"];

    ASSERT_GE(courses.size(), 3);
    for (const Json& course : courses) {
        const std::string name = course["name"];
        EXPECT_THAT(run_words("list").out, testing::HasSubstr(name + "  "));
        EXPECT_EQ(json_of(putt_on, {name})["outcome"], "rest");
    }
}

TEST(OpenCourse, ShotOnAMeshEndsInTheFilesOwnCoordinates) {
    const TemporaryFolder folder;

    const Json shot = json_of(putt_on, {folder.write("FIELD.OBJ", level_square_obj)});

    EXPECT_NEAR(shot["end_x_m"], 5000.0, 100.0);
    EXPECT_NEAR(shot["end_y_m"], 3.0 + 0.04267 / 2.0, 1e-3);
}

TEST(OpenCourse, SurfaceOptionCoversAllOfABareMesh) {
    const TemporaryFolder folder;
    const std::string mesh = folder.write("field.obj", level_square_obj);

    for (const char* surface : {"green", "rough"}) {
        const Json on_plane = json_of("shot --speed 5 --launch 0 --spin 0 --surface", {surface});
        EXPECT_NEAR(json_of(putt_on, {mesh, "--surface", surface})["total_yd"],
                    on_plane["total_yd"], 0.02);
    }
}

TEST(OpenCourse, BrighterHeightMapLiesHigher) {
    const TemporaryFolder folder;
    const auto height_of = [&](std::uint32_t color) -> double {
        return json_of(putt_on,
                       {folder.write("h.png", encode_png(Image(64, 64, rgb(color))))})["end_y_m"];
    };

    EXPECT_NEAR(height_of(0x000000), 0.02, 0.01);
    EXPECT_GT(height_of(0xFFFFFF), 5.0);
}

TEST(OpenCourse, WhatCannotBeOpenedGetsOneLine) {
    const TemporaryFolder folder;

    EXPECT_TRUE(
        refused(run_words(putt_on, {"medow"}), 1, "medow: no such file or built-in course"));
    EXPECT_TRUE(refused(run_words(putt_on, {"gone.obj"}), 1, "gone.obj: no such file"));
    EXPECT_TRUE(refused(run_words(putt_on, {folder.path()}), 1, "is a folder"));
    EXPECT_TRUE(refused(run_words(putt_on, {folder.write("a.blend", "x")}), 1, ".obj"));
    EXPECT_TRUE(refused(run_words(putt_on, {folder.write("a.png", "x")}), 1, "a.png: "));
}

}  // namespace
}  // namespace lipout
