#pragma once

#include <lipout/formats/text/file_version.hpp>
#include <lipout/play/difficulty.hpp>
#include <lipout/shell/bindings.hpp>
#include <lipout/text/address.hpp>
#include <lipout/view/frame.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

inline constexpr FileVersion settings_format{"version", "a settings file", 1};

inline constexpr std::size_t most_tiles = 10;

/// The picture in a simulator room. Lengths are in metres.
struct RoomSettings {
    // The least and the most of each.
    static constexpr Vec2 text_sizes{0.75, 1.5};
    static constexpr Vec2 screen_lengths{1.0, 10.0};
    static constexpr Vec2 offsets{-3.0, 3.0};

    /// Each is a `TileKind::id`.
    std::vector<std::string> tiles{"carry", "total", "ball_speed", "launch", "spin", "club_speed"};
    bool shows_delivery = true;  ///< The club's face, path and attack, drawn.
    double text_size = 1.0;
    bool has_true_view = false;  ///< The picture fills the angle that the screen does.
    double screen_width = 3.6;
    double screen_distance = 3.0;  ///< From the ball.
    double offset = 0.0;           ///< Of the ball, right of the screen's middle.

    bool operator==(const RoomSettings&) const = default;
};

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
    bool listen_to_network = false;  ///< And not to this computer alone.
    bool connect = false;            ///< To a monitor that is the server.
    std::optional<HostAndPort> monitor_address;
    std::string putting_device;   ///< The name of the one that alone sends putts; empty for any.
    bool mirror_monitor = false;  ///< The monitor reports a left-hander's shots mirrored.
    RoomSettings room;

    // Each is empty for the public one: see `Servers`.
    std::string map_server;
    std::string height_server;
    std::string agreed_servers;  ///< The hosts that the player has let the game ask.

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
