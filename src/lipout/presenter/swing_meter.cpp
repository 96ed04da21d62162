#include <lipout/presenter/swing_meter.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

double power_after(double seconds) {
    return std::max(0.0, 1.0 - std::abs(seconds / TimedSwing::rise_seconds - 1.0));
}

double needle_after(double seconds) {
    return 1.0 - seconds / TimedSwing::return_seconds;
}

}  // namespace

std::optional<SwingEffort> TimedSwing::update(const Input& input) {
    if (input.cancelled) {
        stage_ = Stage::idle;
        return std::nullopt;
    }
    now_ = input.time;
    const bool pressed = input.pressed(Action::swing);
    const double moment = pressed ? input.press->time : now_;
    // Whole microseconds, so that the rounding of the clock cannot tell one run from another.
    const double then = std::round((moment - began_) * 1e6) / 1e6;
    if (stage_ == Stage::accuracy) {
        const double miss = -needle_after(then) / meter_miss_range;
        if (pressed || miss >= 1.0) {
            stage_ = Stage::idle;
            return SwingEffort{power_, std::clamp(miss, -1.0, 1.0)};
        }
    } else if (pressed) {
        power_ = std::max(power_after(then), least_swing_power);
        stage_ = stage_ == Stage::idle ? Stage::power : Stage::accuracy;
        began_ = moment;
    } else if (then > 2.0 * rise_seconds) {
        stage_ = Stage::idle;
    }
    return std::nullopt;
}

MeterReading TimedSwing::reading(double seconds_since_tick) const {
    const double now = now_ - began_ + seconds_since_tick;
    if (stage_ == Stage::accuracy) {
        // The club waits at the top, and then comes down as the needle nears its mark.
        const double needle = std::max(needle_after(now), -meter_miss_range);
        const double down = std::clamp(0.97 - needle / 0.45, 0.0, 0.98);
        return {true, power_, needle, down * down};
    }
    return stage_ == Stage::power ? MeterReading{true, power_after(now)} : MeterReading{};
}

}  // namespace lipout
