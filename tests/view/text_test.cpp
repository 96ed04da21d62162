#include <lipout/view/text.hpp>

#include "ink.hpp"

#include <lipout/core/rng.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

Image written(std::string_view text, const TextStyle& style = {}) {
    Canvas canvas;
    canvas.text({50.0, 50.0}, text, style);
    return on_black(canvas, 160, 100);
}

Box2 lit_box(const Image& image) {
    Box2 box;
    for (int row = 0; row < image.rows(); ++row) {
        for (int column = 0; column < image.columns(); ++column) {
            if (image(column, row).red > 100) {
                box.add({column, row});
                box.add({column + 1, row + 1});
            }
        }
    }
    return box;
}

TEST(Text, CapitalsHaveTheHeightOfInterAndAreCentredOnTheAnchor) {
    for (const double size : {11.0, 16.0, 24.0, 44.0, 88.0, 120.0}) {
        const Box2 box = lit_box(written("H", {.size = size, .align = Align::centre}));

        // Inter's capitals are 2,048 of its 2,816 units to the em.
        EXPECT_NEAR(box.size().y, size * 2048.0 / 2816.0, 1.0) << size;
        EXPECT_LE(distance(box.centre(), Vec2{50.0, 50.0}), 1.2) << size;
    }
}

TEST(Text, StandsSharplyOnItsBaselineWhereverItIsPut) {
    for (const double size : {11.0, 13.4, 37.0, 90.0}) {
        Canvas canvas;
        canvas.text({10.37, 50.41}, "L", {.size = size, .weight = Weight::bold});
        const Image image = on_black(canvas);
        const glm::ivec2 foot{lit_box(image).centre().x, lit_box(image).high.y};

        EXPECT_EQ(image(foot.x, foot.y - 1).red, 255) << size;
        EXPECT_EQ(image(foot.x, foot.y).red, 0) << size;
    }
}

TEST(Text, RightAlignedEndsAtTheAnchorAndBoldIsHeavier) {
    EXPECT_NEAR(lit_box(written("HH", {.align = Align::right})).high.x, 49.0, 1.0);
    EXPECT_GT(ink_of(written("Par", {.weight = Weight::bold})), 1.2 * ink_of(written("Par")));
}

TEST(Text, LatinGreekCyrillicAndSymbolsHaveGlyphsOfTheirOwn) {
    const Image replacement = written("□");
    for (const char* character :
         {"é", "ğ", "ß", "ế", "Ω", "ά", "Ж", "ї", "°", "©", "×", "±", "←", "↗", "–", "—", "…"}) {
        EXPECT_GT(ink_of(written(character)), 3.0) << character;
        EXPECT_NE(written(character), replacement) << character;
    }
}

TEST(Text, AnythingElseShowsAsABoxAndSparesWhatFollows) {
    ASSERT_GT(ink_of(written("□")), 10.0);
    for (const std::string odd :
         {"日", "🏌", "\x01", "\xFF", "\xC3", "\xC0\xAF", "\xED\xA0\x80"}) {
        EXPECT_EQ(written(odd + "a"), written("□a"));
    }
}

TEST(Text, EastAsianScriptsComeFromASpareFontAndAreAnEmWide) {
    use_spare_fonts([] {
        return fonts_of({"", "This file is not a font.",
                         contents_of("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")});
    });

    EXPECT_NEAR(text_width("東京ゴルフ골프", {.size = 20.0}), 7 * 20.0, 0.01);
    // The character for "one" is a single level stroke.
    const Vec2 stroke = lit_box(written("一", {.size = 60.0})).size();
    EXPECT_GT(stroke.x, 6.0 * stroke.y);
    EXPECT_EQ(written("مa"), written("□a"));

    use_spare_fonts(nullptr);
}

TEST(Text, RandomBytesWrapWithinTheWidthAndLoseNothingButSpaces) {
    Rng rng{5};
    const auto blank = [](char byte) { return byte == ' ' || byte == '\n' || byte == '\r'; };
    for (int trial = 0; trial < 200; ++trial) {
        std::string text;
        for (int i = 0; i < 60; ++i) {
            text.push_back(rng.below(6) == 0 ? ' ' : static_cast<char>(rng.below(256)));
        }
        std::string joined;
        for (const std::string& line : wrap_text(text, {}, 80.0)) {
            EXPECT_LE(text_width(line, {}), 80.0);
            joined += line;
        }
        std::erase_if(text, blank);
        std::erase_if(joined, blank);
        EXPECT_EQ(joined, text);
    }
}

TEST(Text, WrapsAtSpacesAndNewlines) {
    const double width = text_width("the ball flies", {});

    EXPECT_THAT(wrap_text("the ball flies over the water\r\n\nplop", {}, width),
                testing::ElementsAre("the ball flies", "over the", "water", "", "plop"));
    EXPECT_THAT(wrap_text("Жук", {}, 0.0), testing::ElementsAre("Ж", "у", "к"));
}

TEST(Text, IsShortenedOnlyWhenItDoesNotFitAndNeverInsideACharacter) {
    EXPECT_EQ(shorten_text("Жуков", {}, text_width("Жуков", {})), "Жуков");
    EXPECT_EQ(shorten_text("Жуковский", {}, text_width("Жук…", {}) + 0.5), "Жук…");
    EXPECT_EQ(shorten_text("Жуков", {}, 2.0), "");
}

TEST(Text, PairsAreKerned) {
    EXPECT_LT(text_width("AV", {}), text_width("A", {}) + text_width("V", {}) - 0.5);
}

}  // namespace
}  // namespace lipout
