#include "results.hpp"

#include <lipout/formats/images/image.hpp>

#include <algorithm>

namespace lipout {
namespace {

TEST(RenderCommand, DrawsSkyOverGrassFromTheTeeAndNoSkyFromAbove) {
    const TemporaryFolder folder;
    const auto picture = [&](std::string_view view) {
        const Finished run = run_words("render meadow --size 160x90 --quality low --view",
                                       {std::string{view}, "--out", folder.path("a.png")});
        EXPECT_EQ(run.status, 0);
        EXPECT_EQ(run.out + run.err, "");
        return decode_image(contents_of(folder.path("a.png")), "a.png");
    };
    const auto is_grass = [](Color color) { return color.green > std::max(color.red, color.blue); };

    const Image tee = picture("tee");

    ASSERT_EQ(tee.columns(), 160);
    ASSERT_EQ(tee.rows(), 90);
    EXPECT_TRUE(is_grass(tee(20, 85)));
    EXPECT_LT(std::ranges::count_if(tee.cells().first(160), is_grass), 40);
    EXPECT_GT(std::ranges::count_if(picture("above").cells().first(160), is_grass), 120);
}

TEST(RenderCommand, RefusesBadOptionsInOneLine) {
    EXPECT_TRUE(refused(run_words("render meadow"), 2, "--out"));
    EXPECT_TRUE(refused(run_words("render meadow --out a.png --size 640"), 2, "WxH"));
    EXPECT_TRUE(refused(run_words("render meadow --out a.png --view side"), 2, "above"));
    EXPECT_TRUE(refused(run_words("render meadow --out a.jpg"), 2, ".png"));
    EXPECT_TRUE(refused(run_words("render meadow --out a.png --size 0x5"), 1, "8192"));
    EXPECT_TRUE(refused(run_words("render meadow --out a.png --size 99999999999x5"), 1, "8192"));
    EXPECT_TRUE(refused(run_words("render meadow --out a.png --hole 7"), 1, "no hole 7"));
    EXPECT_TRUE(refused(run_words("render missing.obj --out a.png"), 1, "missing.obj"));
    EXPECT_TRUE(
        refused(run_words("render meadow --size 8x8 --quality low --out no/a.png"), 1, "no/a.png"));
}

TEST(RenderCommand, SparesTheHeightMapThatItDraws) {
    const TemporaryFolder folder;
    const std::string heights = folder.write("hills.png", encode_png(Image(8, 8)));

    EXPECT_TRUE(refused(run_words("render", {heights, "--out", heights}), 1, "would be lost"));
}

TEST(RenderCommand, SaysSoWhenThereIsNoOpenGl33) {
    Process process{{lipout_executable(), "render", "meadow", "--out", "a.png"},
                    {"__EGL_VENDOR_LIBRARY_FILENAMES=no_driver.json"}};

    EXPECT_TRUE(refused(process.wait(), 1, "OpenGL 3.3"));
}

}  // namespace
}  // namespace lipout
