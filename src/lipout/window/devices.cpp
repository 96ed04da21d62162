#include <lipout/window/devices.hpp>

#include <lipout/shell/gamepad_mappings.hpp>

#include <GLFW/glfw3.h>

#include <array>
#include <cstdlib>
#include <utility>

namespace lipout {

Key key_from_glfw(int key, int scancode) {
    static constexpr std::array<std::pair<int, Key>, 18> named{{
        {GLFW_KEY_ESCAPE, Key::escape},
        {GLFW_KEY_ENTER, Key::enter},
        {GLFW_KEY_KP_ENTER, Key::enter},
        {GLFW_KEY_TAB, Key::tab},
        {GLFW_KEY_BACKSPACE, Key::backspace},
        {GLFW_KEY_DELETE, Key::erase},
        {GLFW_KEY_LEFT, Key::left},
        {GLFW_KEY_RIGHT, Key::right},
        {GLFW_KEY_UP, Key::up},
        {GLFW_KEY_DOWN, Key::down},
        {GLFW_KEY_PAGE_UP, Key::page_up},
        {GLFW_KEY_PAGE_DOWN, Key::page_down},
        {GLFW_KEY_HOME, Key::home},
        {GLFW_KEY_END, Key::end},
        {GLFW_KEY_LEFT_SHIFT, Key::shift},
        {GLFW_KEY_RIGHT_SHIFT, Key::shift},
        {GLFW_KEY_LEFT_CONTROL, Key::control},
        {GLFW_KEY_RIGHT_CONTROL, Key::control},
    }};
    for (const auto& [code, ours] : named) {
        if (code == key) {
            return ours;
        }
    }
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
        return static_cast<Key>(static_cast<int>(Key::f1) + key - GLFW_KEY_F1);
    }
    if (key < GLFW_KEY_SPACE || key > GLFW_KEY_GRAVE_ACCENT) {
        return Key::none;
    }
    // GLFW names a key by its place on a US keyboard; the layout says which letter is there.
    const char* mark = glfwGetKeyName(key, scancode);
    if (mark != nullptr && mark[0] >= 'a' && mark[0] <= 'z') {
        return letter(static_cast<char>(mark[0] - 'a' + 'A'));
    }
    return static_cast<Key>(key);
}

Gamepad::Gamepad() {
    if (const char* mappings = std::getenv("SDL_GAMECONTROLLERCONFIG")) {
        mappings_ = mappings;
        glfwUpdateGamepadMappings(mappings);
    }
}

void Gamepad::map_if_unknown(int id) {
    const char* guid = glfwGetJoystickGUID(id);
    if (guid != nullptr && glfwJoystickIsGamepad(id) == GLFW_FALSE && tried_.insert(guid).second) {
        glfwUpdateGamepadMappings(borrowed_mapping(guid, mappings_).value_or("").c_str());
    }
}

std::vector<DeviceEvent> Gamepad::poll(double time) {
    constexpr double first_repeat = 0.4;  // Seconds.
    constexpr double later_repeats = 0.09;
    constexpr float pushed = 0.5F;
    GLFWgamepadstate pad{};
    for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST; ++id) {
        map_if_unknown(id);
        if (glfwGetGamepadState(id, &pad) == GLFW_TRUE) {
            break;
        }
    }
    const auto button = [&](int index) { return pad.buttons[index] == GLFW_PRESS; };
    const Vec2f stick{pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X], pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]};
    const std::array<std::pair<Key, bool>, 13> states{{
        {Key::pad_a, button(GLFW_GAMEPAD_BUTTON_A)},
        {Key::pad_b, button(GLFW_GAMEPAD_BUTTON_B)},
        {Key::pad_x, button(GLFW_GAMEPAD_BUTTON_X)},
        {Key::pad_y, button(GLFW_GAMEPAD_BUTTON_Y)},
        {Key::pad_left_bumper, button(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER)},
        {Key::pad_right_bumper, button(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER)},
        {Key::pad_back, button(GLFW_GAMEPAD_BUTTON_BACK)},
        {Key::pad_start, button(GLFW_GAMEPAD_BUTTON_START)},
        {Key::pad_left, button(GLFW_GAMEPAD_BUTTON_DPAD_LEFT) || stick.x < -pushed},
        {Key::pad_right, button(GLFW_GAMEPAD_BUTTON_DPAD_RIGHT) || stick.x > pushed},
        {Key::pad_up, button(GLFW_GAMEPAD_BUTTON_DPAD_UP) || stick.y < -pushed},
        {Key::pad_down, button(GLFW_GAMEPAD_BUTTON_DPAD_DOWN) || stick.y > pushed},
        {Key::pad_trigger, pad.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > pushed ||
                               pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > pushed},
    }};

    std::vector<DeviceEvent> events;
    if (const Vec2 right{pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]};
        right != std::exchange(right_stick_, right)) {
        events.push_back({.kind = DeviceEvent::Kind::stick, .time = time, .place = right});
    }
    for (const auto& [key, down] : states) {
        const auto held = next_repeat_.find(key);
        if (down && held == next_repeat_.end()) {
            events.push_back({.kind = DeviceEvent::Kind::key_down, .time = time, .key = key});
            next_repeat_[key] = time + first_repeat;
        } else if (down && time >= held->second) {
            events.push_back({.kind = DeviceEvent::Kind::key_repeat, .time = time, .key = key});
            held->second = time + later_repeats;
        } else if (!down && held != next_repeat_.end()) {
            events.push_back({.kind = DeviceEvent::Kind::key_up, .time = time, .key = key});
            next_repeat_.erase(held);
        }
    }
    return events;
}

}  // namespace lipout
