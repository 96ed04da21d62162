#pragma once

#include <lipout/shell/key.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace lipout {

/// What a golfer can ask for. Menus and tools read fixed keys instead.
enum class Action : std::uint8_t {
    aim_left,
    aim_right,
    longer_club,
    shorter_club,
    swing,
    shot_kind,
    shot_curve,
    shot_height,
    caddie,
    camera,
    back_to_tee,
    next_terrain,
    wind_speed,
    wind_direction,
    drop,
    retry,
    resume,
    replay,
    scorecard,
    set_up,
    open_file,
    move_hole,
    rescale,
    editor,
    screenshot,
    full_screen,
    help,
    pause,
};

struct ActionInfo {
    std::string_view id;  ///< Its name in the settings file.
    std::string_view label;
    Key key = Key::none;
    Key button = Key::none;
};

/// In the order of `Action`, with the default key and gamepad button of each.
inline constexpr std::array<ActionInfo, 28> actions{{
    {"aim_left", "Aim left", Key::left, Key::pad_left},
    {"aim_right", "Aim right", Key::right, Key::pad_right},
    {"longer_club", "Longer club", Key::up, Key::pad_up},
    {"shorter_club", "Shorter club", Key::down, Key::pad_down},
    {"swing", "Swing", Key::space, Key::pad_a},
    {"shot_kind", "Full, pitch or chip", Key::tab, Key::pad_x},
    {"shot_curve", "Draw or fade", letter('D'), Key::pad_left_bumper},
    {"shot_height", "High or low", letter('H'), Key::pad_right_bumper},
    {"caddie", "Ask the caddie", letter('A'), Key::pad_back},
    {"camera", "Camera", letter('C'), Key::pad_y},
    {"back_to_tee", "Back to the tee", letter('R')},
    {"next_terrain", "Next terrain", letter('T')},
    {"wind_speed", "Wind speed", letter('W')},
    {"wind_direction", "Wind direction", letter('Q')},
    {"drop", "Take a drop", letter('U')},
    {"retry", "Mulligan", letter('B'), Key::pad_b},
    {"resume", "Continue the saved round", Key::enter},
    {"replay", "Replay", letter('P')},
    {"scorecard", "Scorecard", letter('S')},
    {"set_up", "Set up a round", letter('N')},
    {"open_file", "Open a file", letter('O')},
    {"move_hole", "Move the tee and the cup", letter('M')},
    {"rescale", "Rescale the terrain", letter('Z')},
    {"editor", "Editor", letter('E')},
    {"screenshot", "Screenshot", Key::f12},
    {"full_screen", "Full screen", Key::f11},
    {"help", "Help", Key::f1},
    {"pause", "Pause", Key::escape, Key::pad_start},
}};

[[nodiscard]] constexpr const ActionInfo& info_of(Action action) {
    return actions[static_cast<std::size_t>(action)];
}

/// One key and one gamepad button for each action. No key serves two.
class Bindings {
public:
    Bindings();

    [[nodiscard]] std::optional<Action> action_for(Key key) const;
    [[nodiscard]] Key key_for(Action action, bool gamepad = false) const;

    /// An action that had `key` takes the one that `action` gives up.
    void bind(Action action, Key key);

    bool operator==(const Bindings&) const = default;

private:
    std::array<Key, actions.size()> keys_{};
    std::array<Key, actions.size()> buttons_{};
};

}  // namespace lipout
