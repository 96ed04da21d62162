#include <lipout/core/error.hpp>
#include <lipout/core/parallel.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/core/vec.hpp>

#include <gmock/gmock.h>

#include <vector>

namespace lipout {
namespace {

TEST(Rng, SeedZeroGivesThePublishedSplitMix64Sequence) {
    Rng rng(0);
    EXPECT_EQ(rng.bits(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(rng.bits(), 0x6e789e6aa1b965f4U);
}

TEST(Rng, FirstDrawsOfSeparateStreamsHaveTheNormalMeanAndVariance) {
    constexpr int streams = 50'000;
    double sum = 0.0;
    double squares = 0.0;
    for (int index = 0; index < streams; ++index) {
        const double value = Rng(7, index).normal();
        sum += value;
        squares += value * value;
    }
    EXPECT_NEAR(sum / streams, 0.0, 0.02);
    EXPECT_NEAR(squares / streams, 1.0, 0.02);
}

TEST(ParallelFor, VisitsEachIndexOnce) {
    std::vector<int> visits(1000);
    parallel_for(visits.size(), 4, [&](std::size_t index) { ++visits[index]; });
    EXPECT_THAT(visits, testing::Each(1));
}

TEST(ParallelFor, PassesOnAWorkersError) {
    const auto work = [](std::size_t index) {
        if (index == 41) {
            fail("table.csv:41", "found {}", "nothing");
        }
    };
    EXPECT_THAT([&] { parallel_for(100, 4, work); },
                testing::ThrowsMessage<Error>(testing::StrEq("table.csv:41: found nothing")));
}

TEST(Heading, QuarterTurnRightOfNorthIsEast) {
    EXPECT_NEAR(heading_vector(90 * unit::degree).x, 1.0, 1e-15);
    EXPECT_DOUBLE_EQ(heading_of({1.0, 0.0}), pi / 2.0);
    EXPECT_DOUBLE_EQ(heading_of({0.0, -1.0}), 0.0);
}

}  // namespace
}  // namespace lipout
