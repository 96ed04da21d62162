#pragma once

#include <lipout/shell/input.hpp>

#include <bitset>
#include <deque>
#include <string>

namespace lipout {

enum class MouseButton { left, right, middle };

/// One thing that a keyboard, mouse or gamepad did.
struct DeviceEvent {
    enum class Kind {
        key_down,
        key_repeat,
        key_up,
        text,
        move,
        button_down,
        button_up,
        wheel,
        stick,
        blur
    };

    Kind kind = Kind::move;
    double time = 0.0;  ///< Seconds, on the clock that `InputQueue::take` is given.
    Key key = Key::none;
    MouseButton button = MouseButton::left;
    /// For `move`, a share of the window's size, so the same at any pixel density. For `stick`, as
    /// in `Input::stick`.
    Vec2 place{};
    double notches = 0.0;
    std::string text;
};

/// Turns device events into one `Input` a tick. Each press is seen by exactly one tick.
class InputQueue {
public:
    void push(DeviceEvent event);

    /// The input of the tick that ends at `time`. Later events wait for their own tick.
    [[nodiscard]] Input take(double time, Vec2 viewport, const Bindings& bindings);

private:
    /// Returns whether the event must be the last of its tick.
    bool apply(const DeviceEvent& event, Input& input);

    std::deque<DeviceEvent> events_;
    std::bitset<256> keys_;
    Pointer pointer_;
    Vec2 stick_{};
    double part_notch_ = 0.0;
};

}  // namespace lipout
