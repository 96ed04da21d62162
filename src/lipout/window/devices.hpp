#pragma once

#include <lipout/shell/input_queue.hpp>

#include <map>
#include <set>
#include <string>
#include <vector>

namespace lipout {

/// The key of a GLFW key event. Letters follow the player's keyboard layout.
[[nodiscard]] Key key_from_glfw(int key, int scancode);

/// Turns the state of the first gamepad into presses, repeats, releases and moves of its right
/// stick.
class Gamepad {
public:
    /// GLFW must have started. It is given the mappings in `SDL_GAMECONTROLLERCONFIG`.
    Gamepad();

    /// On the main thread.
    [[nodiscard]] std::vector<DeviceEvent> poll(double time);

private:
    void map_if_unknown(int id);

    std::string mappings_;
    std::set<std::string> tried_;        ///< The GUIDs that had no mapping.
    std::map<Key, double> next_repeat_;  ///< Of each button that is held.
    Vec2 right_stick_{};
};

}  // namespace lipout
