#pragma once

#include <lipout/core/units.hpp>
#include <lipout/game/bindings.hpp>
#include <lipout/view/frame.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace lipout {

/// What the player has chosen, for every mode.
struct Settings {
    Units units = Units::imperial;
    double volume = 0.8;             ///< 0 to 1.
    std::optional<Quality> quality;  ///< Empty: by the speed of the renderer.
    bool full_screen = false;
    bool left_handed = false;
    Bindings bindings;

    bool operator==(const Settings&) const = default;
};

/// What every mode may read. The game owns it, and it outlives the modes.
struct Context {
    Settings settings;
    Quality quality = Quality::medium;  ///< The one in use.
    std::uint64_t seed = 1;
    bool gamepad = false;  ///< The last press came from one, so hints name its buttons.

    std::string config_folder;
    std::string data_folder;
    std::string state_folder;
    std::string working_folder;

    /// The name of the key or button for an action, for hints.
    [[nodiscard]] std::string key_name(Action action) const {
        const Key button = settings.bindings.key_for(action, gamepad);
        return name_of(button == Key::none ? settings.bindings.key_for(action) : button);
    }
};

}  // namespace lipout
