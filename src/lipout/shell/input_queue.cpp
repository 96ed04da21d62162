#include <lipout/shell/input_queue.hpp>

#include <array>

namespace lipout {

void InputQueue::push(DeviceEvent event) {
    events_.push_back(std::move(event));
}

Input InputQueue::take(double time, Vec2 viewport, const Bindings& bindings) {
    Input input{.time = time, .viewport = max(viewport, Vec2{1.0})};
    input.pointer = {.position = pointer_.position,
                     .left = {pointer_.left.down},
                     .right = {pointer_.right.down},
                     .middle = {pointer_.middle.down}};
    for (bool full = false; !full && !events_.empty() && events_.front().time <= time;) {
        full = apply(events_.front(), input);
        events_.pop_front();
    }
    pointer_ = input.pointer;

    input.stick = stick_;
    input.keys_held = keys_;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const auto action = static_cast<Action>(index);
        input.actions_held[index] =
            input.held(bindings.key_for(action)) || input.held(bindings.key_for(action, true));
    }
    if (input.press && !input.held(Key::control)) {
        input.press->action = bindings.action_for(input.press->key);
    }
    return input;
}

bool InputQueue::apply(const DeviceEvent& event, Input& input) {
    using Kind = DeviceEvent::Kind;
    Pointer& pointer = input.pointer;
    PointerButton& button =
        *std::array{&pointer.left, &pointer.right, &pointer.middle}[static_cast<int>(event.button)];
    switch (event.kind) {
        case Kind::key_down:
        case Kind::key_repeat:
            keys_[static_cast<std::size_t>(event.key)] = event.key != Key::none;
            input.press = {
                .key = event.key, .time = event.time, .repeat = event.kind == Kind::key_repeat};
            return true;
        case Kind::key_up:
            keys_.reset(static_cast<std::size_t>(event.key));
            return false;
        case Kind::text:
            input.typed += event.text;
            return false;
        case Kind::move:
            pointer.motion += event.place * input.viewport - pointer.position;
            pointer.position = event.place * input.viewport;
            pointer.steps.push_back({pointer.position, event.time});
            return false;
        case Kind::button_down:
            // The way to the press is no part of the drag that it starts.
            pointer.motion = {};
            pointer.steps.clear();
            button = {.down = true, .pressed = true};
            return true;
        case Kind::button_up:
            button = {.released = button.down};
            pointer.steps.push_back({pointer.position, event.time});
            return true;
        case Kind::wheel:
            pointer.wheel = event.notches;
            part_notch_ += event.notches;
            pointer.notches = static_cast<int>(part_notch_);
            part_notch_ -= pointer.notches;
            return true;
        case Kind::stick:
            stick_ = event.place;
            return false;
        case Kind::blur:
            keys_.reset();
            pointer = {.position = pointer.position};
            input.cancelled = true;
            return true;
    }
    return false;
}

}  // namespace lipout
