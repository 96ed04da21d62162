#include <lipout/game/input_queue.hpp>
#include <lipout/game/shot/swing_meter.hpp>

#include <gtest/gtest.h>

#include <vector>

namespace lipout {
namespace {

std::optional<SwingEffort> swing_with_presses_at(const std::vector<double>& times,
                                                 double tick_length = tick_seconds) {
    InputQueue queue;
    for (const double time : times) {
        queue.push({.kind = DeviceEvent::Kind::key_down, .time = time, .key = Key::space});
    }
    TimedSwing swing;
    for (int tick = 1; tick < 1200; ++tick) {
        if (const auto effort = swing.update(queue.take(tick * tick_length, Vec2{100.0}, {}))) {
            return effort;
        }
    }
    return std::nullopt;
}

TEST(TimedSwing, PressesCountAtTheirOwnTimesBetweenTicks) {
    const double second = 0.1234 + 0.6 * TimedSwing::rise_seconds;
    const auto effort =
        swing_with_presses_at({0.1234, second, second + TimedSwing::return_seconds});
    ASSERT_TRUE(effort);
    EXPECT_NEAR(effort->power, 0.6, 1e-9);
    EXPECT_NEAR(effort->miss, 0.0, 1e-9);
}

TEST(TimedSwing, StallsThatSkipTimeDoNotMoveThePresses) {
    const double second = 0.1 + 0.6 * TimedSwing::rise_seconds;
    const auto effort =
        swing_with_presses_at({0.1, second, second + TimedSwing::return_seconds}, 0.7);
    ASSERT_TRUE(effort);
    EXPECT_NEAR(effort->power, 0.6, 1e-9);
    EXPECT_NEAR(effort->miss, 0.0, 1e-9);
}

TEST(TimedSwing, EarlyIsLeftAndNeverIsTheWorstToTheRight) {
    EXPECT_LT(swing_with_presses_at({0.0, 1.0, 0.95 + TimedSwing::return_seconds})->miss, 0.0);
    EXPECT_EQ(swing_with_presses_at({0.0, 1.0})->miss, 1.0);
}

TEST(TimedSwing, OnePressAloneHitsNothing) {
    EXPECT_FALSE(swing_with_presses_at({0.0}));
}

}  // namespace
}  // namespace lipout
