#include <lipout/window/window.hpp>

#include <lipout/os/web/page.hpp>

#include <emscripten/emscripten.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace lipout {
namespace {

/// From the `DeviceEvent` of assets/web/input.js.
DeviceEvent device_event(const emscripten::val& event) {
    // In the order of `DeviceEvent::Kind`.
    constexpr auto kinds =
        std::to_array<std::string_view>({"key_down", "key_repeat", "key_up", "text", "move",
                                         "button_down", "button_up", "wheel", "stick", "blur"});
    const auto number = [&event](const char* name) {
        return event[name].isNumber() ? event[name].as<double>() : 0.0;
    };
    const auto text = [&event](const char* name) {
        return event[name].isString() ? event[name].as<std::string>() : "";
    };
    return {.kind = static_cast<DeviceEvent::Kind>(std::ranges::find(kinds, text("kind")) -
                                                   kinds.begin()),
            .time = number("time"),
            .key = event["key"].isString() ? key_named(text("key")).value_or(Key::none) : Key::none,
            .button = static_cast<MouseButton>(static_cast<int>(number("button"))),
            .place = {number("x"), number("y")},
            .notches = number("notches"),
            .text = text("text")};
}

}  // namespace

struct Window::Parts {
    bool is_full_screen = false;
};

Window::Window(const std::string& /*title*/, int /*width*/, int /*height*/)
    : parts_(std::make_unique<Parts>()) {}

Window::~Window() = default;

WindowEvents Window::take_events() {
    const auto taken = browser_host().call<emscripten::val>("takeEvents");
    WindowEvents events{.width = taken["width"].as<int>(),
                        .height = taken["height"].as<int>(),
                        .touch = taken["touch"].as<bool>(),
                        .is_small = taken["isSmall"].as<bool>()};
    for (const emscripten::val& event : taken["devices"]) {
        events.devices.push_back(device_event(event));
    }
    return events;
}

void Window::set_full_screen(bool full_screen) {
    if (std::exchange(parts_->is_full_screen, full_screen) != full_screen) {
        tell_page("fullScreen", full_screen);
    }
}

void Window::set_clipboard(std::string text) {
    tell_page("copy", std::move(text));
}

void Window::present() {
    browser_host().call<void>("present");
}

double Window::now() {
    return emscripten_get_now() / 1000.0;
}

Window::Function Window::find_function(const char* /*name*/) {
    return nullptr;  // WebGL's are linked.
}

}  // namespace lipout
