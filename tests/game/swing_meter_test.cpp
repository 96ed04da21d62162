#include <lipout/core/units.hpp>
#include <lipout/presenter/instruments.hpp>
#include <lipout/presenter/swing_meter.hpp>
#include <lipout/shell/input_queue.hpp>

#include <gtest/gtest.h>

#include <string>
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

TEST(MeterMarks, ReadEvenlyAndStandWhereTheySay) {
    const auto labels = [](double metres, Units units) {
        std::string all;
        for (const MeterMark& mark : meter_marks(metres, units, Yardstick::putt)) {
            all += mark.label + ';';
        }
        return all;
    };
    EXPECT_EQ(labels(3.0, Units::imperial), "2 ft;4 ft;6 ft;8 ft;");
    EXPECT_EQ(labels(1.5, Units::imperial), "1 ft;2 ft;3 ft;4 ft;");
    EXPECT_EQ(labels(0.75, Units::metric), "0.2 m;0.4 m;0.6 m;");
    EXPECT_EQ(labels(1.5, Units::metric), "0.5 m;1 m;1.5 m;");
    EXPECT_EQ(labels(200.0, Units::metric), "50 m;100 m;150 m;200 m;");
    EXPECT_NEAR(3.0 * meter_marks(3.0, Units::imperial, Yardstick::putt).back().power,
                8.0 * unit::foot, 1e-9);
}

}  // namespace
}  // namespace lipout
