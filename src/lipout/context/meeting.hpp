#pragma once

#include <lipout/net/channel.hpp>
#include <lipout/play/profile.hpp>
#include <lipout/shell/request.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// A round that is to be hosted here.
struct HostingPlan {
    LoadedCoursePtr loaded;
    RoundSetup setup;
    RatingPtr rating;             ///< May be null.
    bool is_for_network = false;  ///< Otherwise only this computer can reach it.
};

/// A round with others that this window is to join, to host, or to go back to.
struct Meeting {
    std::string link;             ///< Empty until a new round is hosted.
    std::vector<Player> players;  ///< Those at this computer; none to watch.
    bool is_host = false;
    std::optional<HostingPlan> plan;  ///< For a new round. It is not stored.
    std::string title;                ///< Of the course, once that is known.
};

/// The answer to `Connect`.
struct Connection : Channel {
    std::string link;
    std::string key;  ///< As in `Hello`.
    std::string run;
    std::string reach;  ///< For the host: a sentence on who can reach the round.
};

/// As they would join a round whose course is not yet known.
[[nodiscard]] Player visitor_of(const Profile& profile);

/// Of whoever among the `own` players has been seated under that name.
[[nodiscard]] std::optional<int> profile_among(std::span<const Player> own, std::string_view name);

// An unfinished round is noted in a file, so that the title screen can lead back to it.

inline constexpr FileVersion meeting_format{"lipout_meeting", "a round with others", 1};

[[nodiscard]] std::string meeting_path(const std::string& state_folder, bool is_host);
[[nodiscard]] std::string meeting_text(Meeting meeting);
[[nodiscard]] Meeting parse_meeting(std::string_view bytes, std::string_view file);

}  // namespace lipout
