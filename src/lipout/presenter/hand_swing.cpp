#include <lipout/presenter/hand_swing.hpp>

#include <algorithm>
#include <cmath>

// The times and the distances here are tuned by feel.

namespace lipout {

std::optional<SwingEffort> PushedSwing::move(Vec2 hand, double time) {
    constexpr double tremor = 0.03;
    constexpr double rest_seconds = 0.18;
    constexpr double slowest_push = 1.0;
    pushing_ = hand.y < hand_.y ? time : pushing_;
    hand_ = hand;
    if (hand.y >= top_.y || time - pushing_ > rest_seconds || time - at_top_ > slowest_push) {
        top_ = hand;
    }
    at_top_ = hand.y > top_.y - tremor ? time : at_top_;
    const bool hits = hand.y <= -feel_.through && top_.y >= least_swing_power;
    return hits ? std::optional(effort(time - at_top_)) : std::nullopt;
}

SwingEffort PushedSwing::effort(double seconds) const {
    const double power = std::min(top_.y, 1.0);
    const Vec2 push = hand_ - top_;
    // A short push is taken as longer, or one pixel would spoil it.
    const double angle = std::atan2(push.x, std::max(-push.y, 0.5));
    const double haste = ideal_seconds(feel_, power) / std::max(seconds, tick_seconds);
    return {power, std::clamp(angle / feel_.worst_angle, -1.0, 1.0),
            std::clamp(std::log(haste) / std::log(worst_tempo), -1.0, 1.0), SwingStyle::pushed};
}

std::optional<SwingEffort> PushedSwing::let_go(double time) const {
    if (top_.y < least_swing_power) {
        return std::nullopt;
    }
    if (const double share = reading().downswing; share > 0.5) {
        return effort((time - at_top_) / share);
    }
    // With no push to guide it the face wavers, so that letting go is never the safe way.
    return SwingEffort{std::min(top_.y, 1.0), 0.5 * std::sin(23.0 * time), -0.7,
                       SwingStyle::dropped};
}

MeterReading PushedSwing::reading() const {
    const double top = std::max(top_.y, 0.0);
    return {true, std::min(top, 1.0), std::clamp(hand_.y, -meter_miss_range, 1.0),
            std::clamp((top_.y - hand_.y) / (top + feel_.through), 0.0, 1.0)};
}

DragSwing::Result DragSwing::update(const Input& input, bool may_start, bool must_push) {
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
        pushed_ = must_push ? std::optional(PushedSwing(feel)) : std::nullopt;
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
    } else if (stage_ == Stage::pulling && pushed_) {
        result.swing = pushed_->move(drag / full_pull, input.time);
        if (!result.swing && pointer.left.released) {
            result.swing = pushed_->let_go(input.time);
        }
    } else if (stage_ == Stage::pulling) {
        dragged_ = {std::clamp(drag.y / full_pull, 0.0, 1.0),
                    std::clamp(drag.x / worst_drift, -1.0, 1.0), 0.0, SwingStyle::dragged};
        if (pointer.left.released && dragged_.power >= least_swing_power) {
            result.swing = dragged_;
        }
    }
    stage_ = result.swing || !pointer.left.down ? Stage::idle : stage_;
    return result;
}

MeterReading DragSwing::reading() const {
    if (stage_ != Stage::pulling) {
        return {};
    }
    return pushed_ ? pushed_->reading()
                   : MeterReading{true, dragged_.power, dragged_.miss * meter_miss_range};
}

std::optional<SwingEffort> StickSwing::update(const Input& input) {
    constexpr double dead_zone = 0.12;
    constexpr double travel = 0.83;  // Few sticks reach 1.
    const double pull = std::max(std::abs(input.stick.y) - dead_zone, 0.0) / travel;
    const Vec2 hand{input.stick.x, std::copysign(pull, input.stick.y)};
    if (!pushed_ && was_centred_ && hand.y > 0.0) {
        pushed_.emplace(feel);
    }
    was_centred_ = pull == 0.0;
    const std::optional<SwingEffort> swing =
        pushed_ && !input.cancelled ? pushed_->move(hand, input.time) : std::nullopt;
    if (swing || input.cancelled || reading().power == 0.0) {
        pushed_.reset();
    }
    return swing;
}

}  // namespace lipout
