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
        return {true, power_, std::max(needle_after(now), -meter_miss_range)};
    }
    return stage_ == Stage::power ? MeterReading{true, power_after(now)} : MeterReading{};
}

DragSwing::Result DragSwing::update(const Input& input, bool may_start) {
    constexpr double slack = 0.012;       // A hand's tremor.
    constexpr double aim_to_pull = 0.09;  // How far down an aiming drag goes to become a swing.
    constexpr double worst_drift = 0.16;  // Sideways, for the worst miss.
    const Pointer& pointer = input.pointer;
    const Vec2 place = pointer.position / input.viewport.y;
    if (input.cancelled || pointer.right.pressed) {
        stage_ = Stage::idle;
    } else if (pointer.left.pressed && may_start) {
        stage_ = Stage::undecided;
        anchor_ = place;
    }

    Result result;
    const Vec2 drag = place - anchor_;
    if (stage_ == Stage::undecided && length(drag) > slack) {
        stage_ = drag.y > std::abs(drag.x) ? Stage::pulling : Stage::aiming;
    }
    if (stage_ == Stage::aiming && drag.y > aim_to_pull + std::abs(drag.x)) {
        stage_ = Stage::pulling;
    }
    if (stage_ == Stage::aiming && drag.y < std::abs(drag.x) + slack) {
        result.turn = drag.x;
        anchor_ = drag.x == 0.0 ? anchor_ : place;
    } else if (stage_ == Stage::pulling) {
        effort_ = {std::clamp(drag.y / full_pull, 0.0, 1.0),
                   std::clamp(drag.x / worst_drift, -1.0, 1.0)};
    }

    if (!pointer.left.down) {
        if (stage_ == Stage::pulling && pointer.left.released &&
            effort_.power >= least_swing_power) {
            result.swing = effort_;
        }
        stage_ = Stage::idle;
    }
    return result;
}

MeterReading DragSwing::reading() const {
    if (stage_ != Stage::pulling) {
        return {};
    }
    return {true, effort_.power, effort_.miss * meter_miss_range};
}

}  // namespace lipout
