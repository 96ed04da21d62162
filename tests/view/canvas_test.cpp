#include <lipout/view/canvas.hpp>

#include "ink.hpp"

#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/shapes/polygon.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

TEST(Canvas, BoxOnWholePixelsIsCrisp) {
    Canvas canvas;
    canvas.fill_box({{10, 20}, {30, 25}}, {});

    const Image image = on_black(canvas);

    EXPECT_EQ(ink_of(image), 100.0);
    EXPECT_EQ(image(10, 20).red, 255);
    EXPECT_EQ(image(9, 20).red, 0);
}

TEST(Canvas, ShapesLeaveAsMuchInkAsTheyHaveArea) {
    const auto ink = [](const auto& draw) {
        Canvas canvas;
        draw(canvas);
        return ink_of(on_black(canvas));
    };
    EXPECT_NEAR(ink([](Canvas& c) { c.fill_disc({50.3, 50.7}, 30.0, {}); }), pi * 900.0, 15.0);
    EXPECT_NEAR(ink([](Canvas& c) {
                    c.fill_box({{10.5, 10.2}, {90.5, 50.2}}, {}, 10.0);
                }),
                3200.0 - (4.0 - pi) * 100.0, 5.0);
    EXPECT_NEAR(ink([](Canvas& c) { c.fill_box({{10.0, 10.3}, {90.0, 10.55}}, {}); }), 20.0, 1.0);
    for (const double width : {0.25, 1.0, 1.5, 6.0}) {
        EXPECT_NEAR(ink([&](Canvas& c) {
                        c.stroke({{{10, 10}, {70, 90}}, width}, {});
                    }),
                    100.0 * width, 2.0);
    }
}

TEST(Canvas, SlantedEdgeIsShadedByItsDistanceFromEachPixel) {
    const Rod rod{{{-20.0, 20.0}, {120.0, 71.0}}, 9.0};
    Canvas canvas;
    canvas.stroke(rod, {});

    const Image image = on_black(canvas);

    for (int row = 0; row < 100; ++row) {
        const double depth = 4.5 - distance_to_polyline(rod.points, {50.5, row + 0.5});
        EXPECT_NEAR(image(50, row).red, 255.0 * std::clamp(depth + 0.5, 0.0, 1.0), 2.0) << row;
    }
}

TEST(Canvas, TranslucentRodHasNoSeamAndIsNowhereBlendedTwice) {
    for (std::uint64_t index = 0; index < 100; ++index) {
        Rng rng{8, index};
        Rod rod{{{50.0, 50.0}}, rng.uniform(5.0, 12.0), index % 2 == 0};
        for (int i = 0; i < 12; ++i) {
            const Vec2 step{rng.below(3) == 0 ? 2.0 : 25.0, 0.0};
            rod.points.push_back(rod.points.back() + turned(step, rng.uniform(-pi, pi)));
        }
        Canvas canvas;
        canvas.stroke(rod, {.alpha = 100});

        const Image image = on_black(canvas);

        ASSERT_EQ(std::ranges::max(image.cells(), {}, &Color::red).red, 100) << index;
        for (int i = 0; i < 100 * 100; ++i) {
            const Vec2 centre = Vec2{i % 100, i / 100} + 0.5;
            const auto near = [&](Vec2 joint) { return distance(joint, centre) < 3.0; };
            if (distance_to_polyline(rod.points, centre, rod.closed) < 1.5 &&
                std::ranges::none_of(rod.points, near)) {
                ASSERT_EQ(image.cells()[i].red, 100) << index << " " << i;
            }
        }
    }
}

TEST(Canvas, JointsOfATranslucentRingDoNotShow) {
    Canvas canvas;
    canvas.stroke({regular_polygon({50.0, 50.0}, 35.0, 100), 10.0, true}, {.alpha = 100});

    const Image image = on_black(canvas);

    for (int i = 0; i < 100 * 100; ++i) {
        const double depth = 5.0 - std::abs(length(Vec2{i % 100, i / 100} - 49.5) - 35.0);
        ASSERT_NEAR(image.cells()[i].red, 100.0 * std::clamp(depth + 0.5, 0.0, 1.0), 3.0) << i;
    }
}

TEST(Canvas, ShapesThatAreNoShapesDrawNothing) {
    Canvas canvas;
    canvas.stroke({}, {});
    canvas.stroke({{{5, 5}, {5, 5}}, 3.0}, {});
    canvas.stroke({{{5, 5}, {9, 5}}, 0.0}, {});
    canvas.stroke({{{5, 5}, {NAN, 5}, {9, 9}}, 3.0}, {});
    canvas.fill_convex(std::vector<Vec2>{{0, 0}, {5, 5}, {9, 9}}, {});
    canvas.fill_box({}, {}, 4.0);
    canvas.fill_disc({5, 5}, -1.0, {});
    canvas.fill_disc({NAN, 5}, 4.0, {});
    canvas.fill_disc({5, 5}, HUGE_VAL, {});
    canvas.picture({{0, 0}, {9, 9}}, std::make_shared<Image>());
    canvas.text({5, 5}, "   ", {});
    canvas.text({5, 5}, "gone", {.size = 0.0});
    canvas.text({NAN, 5}, "gone", {});

    EXPECT_TRUE(canvas.batches().empty());
}

TEST(Canvas, PictureAtItsOwnSizeIsCopiedTheRightWayUp) {
    Image picture{100, 100, rgb(0x2040F0)};
    picture(3, 1) = rgb(0xFF0000);
    Canvas canvas;
    canvas.picture({{0, 0}, {100, 100}}, std::make_shared<Image>(picture));

    EXPECT_EQ(on_black(canvas), picture);
}

TEST(Canvas, LaterShapesCoverEarlierTextThoughBatchesAreRegrouped) {
    Canvas canvas;
    canvas.fill_box({{0, 0}, {100, 100}}, rgb(0x000000));
    canvas.text({10, 50}, "Hidden", {});
    canvas.fill_box({{0, 30}, {100, 70}}, rgb(0x000000));

    EXPECT_EQ(ink_of(on_black(canvas)), 0.0);
}

TEST(Canvas, RowOfLabelledTilesIsOneBatchForEachStyle) {
    Canvas canvas;
    for (int i = 0; i < 12; ++i) {
        const Vec2 corner{110.0 * i, 0.0};
        canvas.fill_box({corner, corner + Vec2{100, 60}}, rgb(0x000000, 0.6), 8.0);
        canvas.text(corner + Vec2{8, 14}, "Launch ±", {.size = 12.0});
        canvas.text(corner + Vec2{8, 40}, "10.4°", {.size = 28.0, .weight = Weight::bold});
    }
    EXPECT_EQ(canvas.batches().size(), 3U);
    EXPECT_EQ(canvas.labels().size(), 24U);
}

TEST(Paint, TranslucentColourOverNothingKeepsItsHue) {
    Canvas canvas;
    canvas.fill_box({{-1e6, -1e6}, {1e6, 1e6}}, {200, 100, 50, 128});

    EXPECT_EQ(paint(canvas, Image{2, 2, Color{0, 0, 0, 0}})(1, 1), (Color{200, 100, 50, 128}));
}

}  // namespace
}  // namespace lipout
