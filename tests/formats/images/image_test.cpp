#include <lipout/formats/images/image.hpp>

#include <lipout/core/rng.hpp>
#include <support/errors.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

Image speckled_image(bool opaque) {
    Rng rng(1);
    Image image(13, 7);
    for (Color& pixel : image.cells()) {
        pixel = rgb(static_cast<std::uint32_t>(rng.bits()), opaque ? 1.0 : rng.uniform());
    }
    return image;
}

/// A PNG whose header claims another size. The decoder does not check the checksum.
std::string png_claiming(int columns, int rows) {
    std::string png = encode_png(Image(1, 1));
    for (int i = 0; i < 4; ++i) {
        png[19 - i] = static_cast<char>(columns >> (8 * i));
        png[23 - i] = static_cast<char>(rows >> (8 * i));
    }
    return png;
}

TEST(Image, PngKeepsEveryPixel) {
    for (const bool opaque : {false, true}) {
        EXPECT_EQ(decode_image(encode_png(speckled_image(opaque)), "a.png"),
                  speckled_image(opaque));
    }
}

TEST(Image, FirstRowIsTheTop) {
    const Image image = decode_image("P5 1 2 255\n\x10\x20", "a.pgm");

    EXPECT_EQ(image(0, 0), rgb(0x101010));
    EXPECT_EQ(image(0, 1), rgb(0x202020));
}

TEST(Image, NetpbmOfAnyDepthRunsFromBlackToItsOwnWhite) {
    // Of two bytes, the more significant comes first.
    const std::string deep = "P5\n# A comment\n2 1\n65535\n\x12\x34\xFF\x01";

    EXPECT_THAT(decode_image(deep, "a.pgm").cells(),
                testing::ElementsAre(rgb(0x121212), rgb(0xFFFFFF)));
    EXPECT_THAT(decode_grey_image(deep, "a.pgm").levels.cells(),
                testing::ElementsAre(0x1234, 0xFF01));
    EXPECT_EQ(decode_image("P6 1 1 15\n\x0F\x05\x01", "a.ppm")(0, 0), rgb(0xFF5511));
}

TEST(Image, UnpackedPictureThatLacksItsLastByteIsRefused) {
    using namespace std::string_literals;
    const std::string pixels(12, '\x40');  // One row of four.
    const std::string bmp = "BM\x26\0\0\0\0\0\0\0\x1A\0\0\0\x0C\0\0\0\x04\0\x01\0\x01\0\x18\0"s;
    const std::string tga = "\0\0\x02\0\0\0\0\0\0\0\0\0\x04\0\x01\0\x18\0"s;

    for (const std::string& whole : {"P6 4 1 255\n" + pixels, bmp + pixels, tga + pixels}) {
        EXPECT_EQ(decode_image(whole, "a"), Image(4, 1, rgb(0x404040)));
        EXPECT_THAT(
            error_from([&] { return decode_image(whole.substr(0, whole.size() - 1), "a"); }),
            testing::StartsWith("a: is cut off"));
    }
}

TEST(Image, SizeIsCheckedBeforeDecoding) {
    EXPECT_EQ(error_from([] { return decode_image(png_claiming(16'385, 2), "a.png"); }),
              "a.png: is 16385 x 2 pixels, but the limit is 16384 a side");
    EXPECT_THAT(error_from([] { return decode_grey_image(png_claiming(9000, 9000), "a.png"); }),
                testing::HasSubstr("cannot hold 9000 x 9000 pixels"));
}

TEST(Image, PngCutOffAnywhereInItsPixelsIsRefusedByName) {
    const std::string png = encode_png(speckled_image(true));
    constexpr std::size_t end_chunk = 12;

    for (std::size_t size = 0; size + end_chunk < png.size(); ++size) {
        EXPECT_THAT(error_from([&] { return decode_image(png.substr(0, size), "a.png"); }),
                    testing::StartsWith("a.png: "));
    }
}

TEST(Image, GreyLevelsSpanSixteenBitsAndMarkWhatIsTransparent) {
    Image image(3, 1);
    image(0, 0) = rgb(0x000000);
    image(1, 0) = rgb(0x808080, 0.0);

    const GreyImage grey = decode_grey_image(encode_png(image), "a.png");

    EXPECT_THAT(grey.levels.cells(), testing::ElementsAre(0, 0x8080, 0xFFFF));
    EXPECT_THAT(grey.opaque.cells(), testing::ElementsAre(1, 0, 1));
    EXPECT_FALSE(grey.colored);
}

}  // namespace
}  // namespace lipout
