#include <lipout/presenter/hand_swing.hpp>

#include <algorithm>
#include <cmath>

// The times and the distances here are tuned by feel.

namespace lipout {
namespace {

constexpr double push_tremor = 0.03;
constexpr double slowest_push = 1.0;

}  // namespace

std::optional<SwingEffort> PushedSwing::move(Vec2 hand, double time) {
    constexpr double rest_seconds = 0.18;
    time_ = time;
    pushing_ = hand.y < hand_.y ? time : pushing_;
    hand_ = hand;
    if (hand.y >= top_.y || time - pushing_ > rest_seconds || time - at_top_ > slowest_push) {
        top_ = hand;
    }
    at_top_ = hand.y > top_.y - push_tremor ? time : at_top_;
    const bool hits = hand.y <= -feel_.through && top_.y >= least_swing_power;
    return hits ? std::optional(effort(time - at_top_)) : std::nullopt;
}

std::optional<SwingEffort> PushedSwing::step(Vec2 hand, double time) {
    // No hand leaps so far from rest: a busy browser has merged the moves of a push into one.
    constexpr double leap = 0.2;
    const bool is_merged = hand_.y <= top_.y - push_tremor && hand_.y - hand.y > leap &&
                           time - at_top_ <= slowest_push;
    if (!is_merged) {
        rest_until(time - tick_seconds);
    }
    return move(hand, time);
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
    const Pointer& pointer = input.pointer;
    if (input.cancelled || pointer.right.pressed) {
        stage_ = Stage::idle;
    } else if (pointer.left.pressed && may_start) {
        stage_ = Stage::undecided;
        anchor_ = pointer.position / input.viewport.y;
        pushed_ = must_push ? std::optional(PushedSwing(feel)) : std::nullopt;
    }

    Result result;
    for (const PointerStep& step : pointer.steps) {
        follow(step, input.viewport.y, result);
    }
    if (pointer.steps.empty() && (pointer.position != last_ || pointer.left.released)) {
        follow({pointer.position, input.time}, input.viewport.y, result);
    }
    last_ = pointer.position;
    now_ = input.time;
    if (stage_ == Stage::pulling && pointer.left.released) {
        if (pushed_) {
            result.swing =
                pushed_->let_go(pointer.steps.empty() ? now_ : pointer.steps.back().time);
        } else if (dragged_.power >= least_swing_power) {
            result.swing = dragged_;
        }
    }
    stage_ = pointer.left.down ? stage_ : Stage::idle;
    return result;
}

void DragSwing::follow(const PointerStep& step, double height, Result& result) {
    constexpr double slack = 0.012;       // A hand's tremor.
    constexpr double aim_to_pull = 0.09;  // How far down an aiming drag goes to become a swing.
    constexpr double worst_drift = 0.16;  // Sideways, for the worst miss.
    const Vec2 place = step.position / height;
    const Vec2 drag = place - anchor_;
    if (stage_ == Stage::undecided && length(drag) > slack) {
        stage_ = drag.y > std::abs(drag.x) ? Stage::pulling : Stage::aiming;
    }
    if (stage_ == Stage::aiming && drag.y > aim_to_pull + std::abs(drag.x)) {
        stage_ = Stage::pulling;
    }
    if (stage_ == Stage::aiming && drag.y < std::abs(drag.x) + slack) {
        result.turn += drag.x;
        anchor_ = drag.x == 0.0 ? anchor_ : place;
    } else if (stage_ == Stage::pulling && pushed_) {
        result.swing = pushed_->step(drag / full_pull, step.time);
        stage_ = result.swing ? Stage::idle : stage_;
    } else if (stage_ == Stage::pulling) {
        dragged_ = {std::clamp(drag.y / full_pull, 0.0, 1.0),
                    std::clamp(drag.x / worst_drift, -1.0, 1.0), 0.0, SwingStyle::dragged};
    }
}

MeterReading DragSwing::reading() const {
    if (stage_ != Stage::pulling) {
        return {};
    }
    if (!pushed_) {
        return {true, dragged_.power, dragged_.miss * meter_miss_range};
    }
    // Only the meter takes silence for a rest, as the moves may yet come.
    PushedSwing shown = *pushed_;
    shown.rest_until(now_);
    return shown.reading();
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
