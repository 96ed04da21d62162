#pragma once

#include <lipout/context/settings.hpp>
#include <lipout/play/profile.hpp>
#include <lipout/shell/screen.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace lipout {

class Navigator;

/// How things stand with a launch monitor.
struct LinkStatus {
    enum class State : std::uint8_t { off, listening, connected, failed };

    State state = State::off;
    std::string detail;  ///< A sentence for the player: the address, the device or the remedy.
};

/// What every screen may read. The game owns it, and it outlives the screens.
struct Context {
    Settings settings;
    Profiles profiles;
    std::optional<std::string> today;   ///< As 2026-05-31.
    Quality quality = Quality::medium;  ///< The one in use.
    std::uint64_t seed = 1;
    bool gamepad = false;  ///< The last press came from one, so hints name its buttons.
    LinkStatus link;

    Folders folders;
    Navigator* navigator = nullptr;

    /// Of the player's own courses. It may not exist yet.
    [[nodiscard]] std::string courses_folder() const { return folders.data + "/courses"; }

    /// Of the person with this `Profile::id`, or of a guest.
    [[nodiscard]] bool is_left_handed(std::optional<int> id) const {
        const Profile* profile = profiles.find(id);
        return (profile != nullptr ? profile->left_handed : std::nullopt)
            .value_or(settings.left_handed);
    }

    /// The key or button for an action, for hints.
    [[nodiscard]] Key key_for(Action action) const {
        const Key button = settings.bindings.key_for(action, gamepad);
        return button == Key::none ? settings.bindings.key_for(action) : button;
    }
    [[nodiscard]] std::string key_name(Action action) const { return name_of(key_for(action)); }
};

}  // namespace lipout
