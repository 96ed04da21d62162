#pragma once

#include <lipout/core/units.hpp>
#include <lipout/game/bindings.hpp>
#include <lipout/play/difficulty.hpp>
#include <lipout/view/frame.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace lipout {

inline constexpr int settings_version = 1;

/// What the player has chosen, for every mode.
struct Settings {
    Units units = Units::imperial;
    double volume = 0.8;                         ///< 0 to 1.
    std::optional<Quality> quality;              ///< Empty: by the speed of the renderer.
    Difficulty difficulty = Difficulty::normal;  ///< Of a new round.
    bool full_screen = false;
    bool left_handed = false;
    Bindings bindings;

    bool listen = false;  ///< For a launch monitor.
    int listen_port = 921;
    bool mirror_monitor = false;  ///< The monitor reports a left-hander's shots mirrored.

    bool operator==(const Settings&) const = default;
};

[[nodiscard]] std::string write_settings(const Settings& settings);

/// A key that is missing keeps its default. Throws `Error` for a wrong value or a newer version.
[[nodiscard]] Settings parse_settings(std::string_view bytes, std::string_view file);

}  // namespace lipout
