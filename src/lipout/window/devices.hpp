#pragma once

#include <lipout/shell/input_queue.hpp>

#include <map>
#include <vector>

namespace lipout {

/// The key of a GLFW key event. Letters follow the player's keyboard layout.
[[nodiscard]] Key key_from_glfw(int key, int scancode);

/// Turns the state of the first gamepad into presses, repeats and releases.
class Gamepad {
public:
    /// On the main thread.
    [[nodiscard]] std::vector<DeviceEvent> poll(double time);

private:
    std::map<Key, double> next_repeat_;  ///< Of each button that is held.
};

}  // namespace lipout
