#include <lipout/play/clubs.hpp>

#include <algorithm>
#include <array>
#include <cctype>

namespace lipout {
namespace {

struct ClubNames {
    std::string_view name;
    std::string_view code;
};

constexpr std::array<ClubNames, club_count> club_names{{
    {"Driver", "DR"},
    {"3 wood", "W3"},
    {"Hybrid", "H3"},
    {"4 iron", "I4"},
    {"5 iron", "I5"},
    {"6 iron", "I6"},
    {"7 iron", "I7"},
    {"8 iron", "I8"},
    {"9 iron", "I9"},
    {"Pitching wedge", "PW"},
    {"Gap wedge", "GW"},
    {"Sand wedge", "SW"},
    {"Lob wedge", "LW"},
    {"Putter", "PT"},
}};

bool same_letters(std::string_view a, std::string_view b) {
    return std::ranges::equal(
        a, b, [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

}  // namespace

std::string_view name_of(Club club) {
    return club_names[static_cast<std::size_t>(club)].name;
}

std::string_view code_of(Club club) {
    return club_names[static_cast<std::size_t>(club)].code;
}

std::optional<Club> club_named(std::string_view name) {
    for (std::size_t i = 0; i < club_count; ++i) {
        if (same_letters(name, club_names[i].name) || same_letters(name, club_names[i].code)) {
            return static_cast<Club>(i);
        }
    }
    return std::nullopt;
}

Club shorter_club(Club club, int steps) {
    return static_cast<Club>(
        std::clamp(static_cast<int>(club) + steps, 0, static_cast<int>(Club::putter)));
}

}  // namespace lipout
