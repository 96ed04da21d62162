#include <lipout/shell/sound.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

TEST(Sounds, EachIsHeardDoesNotClipAndEndsWithoutAClick) {
    for (int index = 0; index < sound_count; ++index) {
        SCOPED_TRACE(index);
        const std::vector<float> samples = synthesise(static_cast<Sound>(index));
        const auto [least, most] = std::ranges::minmax(samples);
        EXPECT_GT(std::max(most, -least), 0.05F);
        EXPECT_LE(std::max(most, -least), 1.0F);
        EXPECT_LT(std::abs(samples.back()), 0.01F);
    }
}

}  // namespace
}  // namespace lipout
