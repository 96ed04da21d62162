#pragma once

#include <lipout/render/renderer.hpp>
#include <lipout/window/offscreen.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace lipout {

/// A renderer with no window, and the means to ask what it drew where.
class Studio : public testing::Test {
protected:
    static constexpr Vec2 viewport{320.0, 240.0};

    Image draw(const Frame& frame) { return renderer.picture(frame, 320, 240); }

    /// The colour that a picture of the frame has at a point of the world.
    static Color seen_at(const Image& image, const Frame& frame, Vec3 point) {
        const glm::ivec2 pixel{project(frame.camera, viewport, point).value()};
        EXPECT_TRUE(image.contains(pixel.x, pixel.y));
        return image.clamped(pixel.x, pixel.y);
    }

    template <typename Test>
    static int count_pixels(const Image& image, Test test) {
        return static_cast<int>(std::ranges::count_if(image.cells(), test));
    }

    OffscreenContext context;
    Renderer renderer{OffscreenContext::find_function, Quality::low};
};

}  // namespace lipout
