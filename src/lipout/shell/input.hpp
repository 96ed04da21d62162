#pragma once

#include <lipout/shell/bindings.hpp>

#include <bitset>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

inline constexpr double tick_seconds = 1.0 / 120.0;

struct Press {
    Key key = Key::none;
    std::optional<Action> action;
    double time = 0.0;    ///< When it happened, on the clock of `Input::time`.
    bool repeat = false;  ///< Sent again because the key is held.
};

struct PointerButton {
    bool down = false;
    bool pressed = false;   ///< Went down in this tick.
    bool released = false;  ///< Came up in this tick. Losing the focus is no release.
};

struct PointerStep {
    Vec2 position{};
    double time = 0.0;  ///< When it got there, on the clock of `Input::time`.
};

struct Pointer {
    Vec2 position{-1.0, -1.0};  ///< Canvas pixels; outside the viewport during some drags.
    Vec2 motion{};              ///< Since the last tick.
    double wheel = 0.0;         ///< Notches away from the player; a touchpad sends parts of one.
    int notches = 0;  ///< The same in whole ones, for what goes in steps. Parts add up over ticks.
    PointerButton left;
    PointerButton right;
    PointerButton middle;
    bool is_finger = false;  ///< Then a drag scrolls a list, and only a tap chooses from it.
    /// Each move and release since the last tick or press. After a slow frame there are many.
    std::vector<PointerStep> steps;
};

/// All that a screen learns in one tick. A tick holds at most one press of a key or button, so a
/// screen sees presses in order and each at its own pointer position.
struct Input {
    double time = 0.0;             ///< Seconds at the end of the tick. It jumps after a long stall.
    Vec2 viewport{1280.0, 720.0};  ///< Canvas pixels, at least 1 by 1.
    std::optional<Press> press;
    std::bitset<256> keys_held;
    std::bitset<actions.size()> actions_held;
    Pointer pointer;
    Vec2 stick{};            ///< A gamepad's right one: -1 to 1, to the right and to the player.
    std::string typed;       ///< UTF-8, typed before the `press`.
    bool cancelled = false;  ///< The player was called away: abandon drags and swings.
    bool paused = false;     ///< A panel is on top: let no time pass.

    [[nodiscard]] bool pressed(Key key) const { return repeated(key) && !press->repeat; }
    [[nodiscard]] bool pressed(Action action) const { return repeated(action) && !press->repeat; }

    /// Pressed, or sent again while held.
    [[nodiscard]] bool repeated(Key key) const { return press && press->key == key; }
    [[nodiscard]] bool repeated(Action action) const { return press && press->action == action; }

    [[nodiscard]] bool held(Key key) const { return keys_held[static_cast<std::size_t>(key)]; }
    [[nodiscard]] bool held(Action action) const {
        return actions_held[static_cast<std::size_t>(action)];
    }

    /// The action of a key or button that went down in this tick.
    [[nodiscard]] std::optional<Action> action() const {
        return press && !press->repeat ? press->action : std::nullopt;
    }
};

}  // namespace lipout
