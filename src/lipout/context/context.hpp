#pragma once

#include <lipout/context/settings.hpp>
#include <lipout/core/grid.hpp>
#include <lipout/play/profile.hpp>
#include <lipout/shell/screen.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

class Navigator;

/// How things stand with a launch monitor.
struct LinkStatus {
    enum class State : std::uint8_t { off, listening, connected, failed };

    State state = State::off;
    std::string detail;  ///< A sentence for the player: the address, the device or the remedy.
    std::vector<std::string> devices;  ///< The names of those that are connected.
};

/// How things stand with the phone remote.
struct RemoteStatus {
    std::string url;  ///< With its secret; empty while the remote is off.
    std::shared_ptr<const Grid<std::uint8_t>> code;  ///< The same as a QR code, with 1 for dark.
    bool is_local = false;                           ///< Only this computer can reach it.
    bool was_visited = false;
};

/// What every screen may read. The game owns it, and it outlives the screens.
struct Context {
    Settings settings;
    Profiles profiles;
    std::optional<std::string> today;   ///< As 2026-05-31.
    std::uint64_t now = 0;              ///< Microseconds since 1970.
    Quality quality = Quality::medium;  ///< The one in use.
    std::uint64_t seed = 1;
    bool gamepad = false;     ///< The last press came from one, so hints name its buttons.
    bool touch = false;       ///< The player uses a finger, so buttons name no keys.
    bool in_browser = false;  ///< It cannot listen, fetch or quit, and its files are its own.
    LinkStatus link;
    RemoteStatus remote;

    Folders folders;
    Navigator* navigator = nullptr;

    [[nodiscard]] bool has_monitor() const { return link.state == LinkStatus::State::connected; }

    // These may not exist yet.
    [[nodiscard]] std::string courses_folder() const { return folders.data + "/courses"; }
    [[nodiscard]] std::string rounds_folder() const { return folders.data + "/rounds"; }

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
    /// A finger has only the Swing button, and the rest are empty.
    [[nodiscard]] std::string key_name(Action action) const {
        return !touch ? name_of(key_for(action)) : action == Action::swing ? "Swing" : "";
    }
};

}  // namespace lipout
