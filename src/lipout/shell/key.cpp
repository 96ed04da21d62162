#include <lipout/shell/key.hpp>

#include <array>

namespace lipout {

std::string name_of(Key key) {
    static constexpr std::array special{
        "Esc",      "Enter",     "Tab",     "Backspace", "Delete",     "Left",     "Right",
        "Up",       "Down",      "Page Up", "Page Down", "Home",       "End",      "Shift",
        "Ctrl",     "F1",        "F2",      "F3",        "F4",         "F5",       "F6",
        "F7",       "F8",        "F9",      "F10",       "F11",        "F12",      "Pad A",
        "Pad B",    "Pad X",     "Pad Y",   "Pad LB",    "Pad RB",     "Pad Back", "Pad Start",
        "Pad Left", "Pad Right", "Pad Up",  "Pad Down",  "Pad Trigger"};
    static_assert(special.size() ==
                  static_cast<int>(Key::pad_trigger) - static_cast<int>(Key::escape) + 1);

    if (key >= Key::escape && key <= Key::pad_trigger) {
        return special[static_cast<int>(key) - static_cast<int>(Key::escape)];
    }
    if (key == Key::space) {
        return "Space";
    }
    return key > Key::space && key <= letter('~') ? std::string(1, static_cast<char>(key)) : "None";
}

std::optional<Key> key_named(std::string_view name) {
    for (int code = 0; code <= static_cast<int>(Key::pad_trigger); ++code) {
        if (name_of(static_cast<Key>(code)) == name) {
            return static_cast<Key>(code);
        }
    }
    return std::nullopt;
}

}  // namespace lipout
