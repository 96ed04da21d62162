#pragma once

#include <lipout/physics/ball.hpp>
#include <lipout/play/club_data.hpp>

#include <optional>
#include <string>
#include <string_view>

// The messages of Open Connect v1, the protocol that GSPro published.

namespace lipout {

inline constexpr int open_connect_port = 921;

/// What a launch monitor says: a shot, the club's part of one, or only that it is there.
struct MonitorMessage {
    std::string device;  ///< Fit to show: short, and valid UTF-8.
    std::optional<long long> shot_number;
    std::optional<Launch> launch;  ///< Its heading is from the target line.
    bool has_club_data = false;
    std::optional<double> club_speed;  ///< Metres per second.
    std::optional<bool> ready;         ///< Whether the monitor is armed, if it says.
    ClubData club;                     ///< All that it says of the club, that speed included.
};

/// Reads one JSON object. Keys match in any letter case, unknown ones are ignored, null counts as
/// absent, and numbers and booleans may be quoted. Throws `Error`.
[[nodiscard]] MonitorMessage parse_monitor_message(std::string_view object);

/// With left and right exchanged, for a monitor that mirrors its signs for a left-hander.
[[nodiscard]] Launch mirrored(Launch launch);
[[nodiscard]] ClubData mirrored(ClubData club);

/// What a monitor is told of the person who is to play.
struct MonitorPlayer {
    std::string club_code = "DR";     ///< "PT" switches a connector to putting.
    double distance_to_target = 0.0;  ///< Metres.
    bool left_handed = false;

    bool operator==(const MonitorPlayer&) const = default;
};

// What the simulator says. Each is one compact object with no newline; a client matches the texts.
[[nodiscard]] std::string acknowledgement(const MonitorMessage& message);  ///< Code 200.
[[nodiscard]] std::string player_message(const MonitorPlayer& player);     ///< Code 201.
[[nodiscard]] std::string ready_message();                                 ///< Code 202.
[[nodiscard]] std::string round_ended_message();                           ///< Code 203.
[[nodiscard]] std::string refusal(std::string_view reason);                ///< Code 501.

}  // namespace lipout
