#include <lipout/shapes/sprite.hpp>

#include "convexity.hpp"

#include <lipout/core/rng.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/pieces.hpp>
#include <support/errors.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

Image sprite_of(const std::vector<std::string_view>& rows) {
    Image image{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    for (int row = 0; row < image.rows(); ++row) {
        for (int column = 0; column < image.columns(); ++column) {
            image(column, row).alpha = rows[row][column] == '#' ? 128 : 127;
        }
    }
    return image;
}

Image speckles(std::uint64_t index, int side) {
    Rng rng{31, index};
    const double density = rng.uniform(0.3, 0.85);
    Image image{side, side};
    for (Color& pixel : image.cells()) {
        pixel.alpha = rng.uniform() < density ? 255 : 0;
    }
    return image;
}

std::size_t hole_count(const Shapes& shapes) {
    std::size_t count = 0;
    for (const Shape& shape : shapes) {
        count += shape.holes.size();
    }
    return count;
}

TEST(Sprite, KeepsAnIslandInsideAHole) {
    const Image image = sprite_of({"#####.", "#...#.", "#.#.#.", "#...#.", "######"});

    const Shapes shapes = sprite_outline(image, {.tolerance = 0.0});

    ASSERT_EQ(shapes.size(), 2U);
    EXPECT_EQ(shapes[0].outer, (std::vector<Vec2>{{0, 0}, {5, 0}, {5, 4}, {6, 4}, {6, 5}, {0, 5}}));
    ASSERT_EQ(shapes[0].holes.size(), 1U);
    EXPECT_EQ(signed_area(shapes[0].holes[0]), -9.0);
    EXPECT_EQ(shapes[1], (Shape{{{2, 2}, {3, 2}, {3, 3}, {2, 3}}, {}}));
}

TEST(Sprite, PixelsThatTouchAtCornersAreOneShapeAndCloseAHole) {
    const Shapes diamond = sprite_outline(sprite_of({".#.", "#.#", ".#."}), {.tolerance = 0.0});

    EXPECT_EQ(diamond.size(), 1U);
    EXPECT_EQ(hole_count(diamond), 1U);
    EXPECT_EQ(area_of(diamond), 4.0);
}

TEST(Sprite, ExactPiecesHoldEachSolidPixelOnceAndNoOther) {
    for (std::uint64_t index = 0; index < 150; ++index) {
        const Image image = speckles(index, 12);

        const auto pieces = convex_pieces(sprite_outline(image, {.tolerance = 0.0}));

        for (int i = 0; i < 12 * 12; ++i) {
            const Vec2 inside = Vec2{i % 12, i / 12} + Vec2{0.4142, 0.7321};
            const auto holds = [&](const ConvexPiece& p) { return contains(p.corners, inside); };
            ASSERT_EQ(std::ranges::count_if(pieces, holds), image.cells()[i].alpha / 255) << index;
        }
    }
}

TEST(Sprite, SimplifiedKeepsEveryRingNearItsPixelsAndNeverCrosses) {
    for (std::uint64_t index = 0; index < 90; ++index) {
        const Image image = speckles(index, 20);
        const double tolerance = std::array{0.6, 1.0, 4.0}[index % 3];
        const Shapes exact = sprite_outline(image, {.tolerance = 0.0});

        const Shapes coarse = sprite_outline(image, {.tolerance = tolerance});

        ASSERT_TRUE(is_well_formed(coarse)) << index;
        ASSERT_EQ(coarse.size(), exact.size()) << index;
        ASSERT_EQ(hole_count(coarse), hole_count(exact)) << index;
        for (std::size_t i = 0; i < exact.size(); ++i) {
            for (const Vec2 corner : exact[i].outer) {
                ASSERT_LE(distance_to_polyline(coarse[i].outer, corner, true), tolerance + 1e-9);
            }
        }
        double area = 0.0;
        for (const ConvexPiece& piece : convex_pieces(coarse)) {
            ASSERT_TRUE(is_convex_with_area(piece.corners)) << index;
            area += signed_area(piece.corners);
        }
        ASSERT_NEAR(area, area_of(coarse), 1e-7) << index;
    }
}

TEST(Sprite, DiscOfTenThousandPixelsBecomesAHandfulOfCornersAndPieces) {
    Image image{120, 120};
    for (int i = 0; i < 120 * 120; ++i) {
        image.cells()[i].alpha = length(Vec2{i % 120, i / 120} - 59.5) < 57.0 ? 255 : 0;
    }
    const Shapes disc = sprite_outline(image, {.tolerance = 1.5});

    EXPECT_LE(corner_count(disc), 32U);
    EXPECT_LE(convex_pieces(disc).size(), 3U);
}

TEST(Sprite, BackgroundIsTheColourOfTheBorderEvenWhereItIsEnclosedOrNoisy) {
    Image image{9, 9, rgb(0x30C040)};
    for (int i = 0; i < 25; ++i) {
        image(i % 5, i / 5) = rgb(0xFFFFFF);  // It touches two sides.
    }
    image(2, 2) = rgb(0x35B848);

    const Shapes shapes = sprite_outline(without_background(image), {.tolerance = 0.0});

    EXPECT_EQ(area_of(shapes), 24.0);
}

TEST(Sprite, EmptyClearVastAndSpeckledPicturesAreRefused) {
    const auto complaint = [](const Image& image) {
        return error_from([&] { return sprite_outline(image, {}, "a.png"); });
    };
    Image stripes{2002, 1001};
    for (std::size_t i = 0; i < stripes.cells().size(); i += 2) {
        stripes.cells()[i].alpha = 0;
    }
    EXPECT_THAT(complaint({}), testing::StartsWith("a.png: is empty"));
    EXPECT_THAT(complaint({4, 4, {.alpha = 127}}), testing::HasSubstr("wholly clear"));
    EXPECT_THAT(complaint({8193, 1}), testing::HasSubstr("limit is 8192"));
    EXPECT_THAT(complaint(stripes), testing::HasSubstr("too speckled"));
}

}  // namespace
}  // namespace lipout
