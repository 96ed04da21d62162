#pragma once

#include <lipout/formats/text/file_version.hpp>
#include <lipout/play/difficulty.hpp>
#include <lipout/shell/bindings.hpp>
#include <lipout/view/frame.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

inline constexpr FileVersion settings_format{"version", "a settings file", 1};

/// What the player has chosen, for every screen.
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

struct ReadSettings {
    Settings settings;
    std::vector<std::string> faults;  ///< For each wrong value: its key, and what it must be.
};

/// A key that is missing or wrong keeps its default. Throws `Error` if the file is no JSON object
/// or is of a newer version.
[[nodiscard]] ReadSettings parse_settings(std::string_view bytes, std::string_view file);

}  // namespace lipout
