#include <lipout/context/meeting.hpp>

#include <lipout/saves/setup_fields.hpp>
#include <lipout/saves/stored_file.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>

namespace lipout {

void describe(auto& fields, Meeting& meeting) {
    fields("link", meeting.link);
    fields("players", meeting.players);
    fields("is_host", meeting.is_host);
    fields("title", meeting.title);
}

Player visitor_of(const Profile& profile) {
    Player player = player_of(profile, {});
    player.tees = profile.tees;
    return player;
}

std::optional<int> profile_among(std::span<const Player> own, std::string_view name) {
    auto found = std::ranges::find_if(
        own, [name](const Player& player) { return equal_ignoring_case(player.name, name); });
    if (found == own.end()) {  // The host numbers those who have no name of their own.
        found = std::ranges::find(own, Player{}.name, &Player::name);
    }
    return found == own.end() ? std::nullopt : found->profile;
}

std::string meeting_path(const std::string& state_folder, bool is_host) {
    return state_folder + (is_host ? "/together/hosted.json" : "/together/joined.json");
}

std::string meeting_text(Meeting meeting) {
    return stored_text(meeting_format, meeting);
}

Meeting parse_meeting(std::string_view bytes, std::string_view file) {
    return parse_stored<Meeting>(meeting_format, bytes, file);
}

}  // namespace lipout
