#pragma once

#include <lipout/core/vec.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace lipout {

/// A key or a gamepad button. A key that prints is its upper-case ASCII code: see `letter`.
enum class Key : std::uint8_t {
    none = 0,
    space = ' ',
    escape = 128,
    enter,
    tab,
    backspace,
    erase,  ///< The Delete key.
    left,
    right,
    up,
    down,
    page_up,
    page_down,
    home,
    end,
    shift,
    control,
    f1,
    f11 = f1 + 10,
    f12,
    pad_a,
    pad_b,
    pad_x,
    pad_y,
    pad_left_bumper,
    pad_right_bumper,
    pad_back,
    pad_start,
    pad_left,  ///< The cross or the left stick, as are the next three.
    pad_right,
    pad_up,
    pad_down,
    pad_trigger,
};

/// The key marked with an upper-case letter, a digit or a sign.
[[nodiscard]] constexpr Key letter(char mark) {
    return static_cast<Key>(mark);
}

[[nodiscard]] constexpr bool is_gamepad(Key key) {
    return key >= Key::pad_a;
}

/// As shown to the player and stored in the settings: "Space", "T", "Pad A".
[[nodiscard]] std::string name_of(Key key);
[[nodiscard]] std::optional<Key> key_named(std::string_view name);

}  // namespace lipout
