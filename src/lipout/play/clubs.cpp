#include <lipout/play/clubs.hpp>

#include <lipout/text/strings.hpp>

#include <algorithm>

namespace lipout {
namespace {

constexpr std::array<std::string_view, club_count> club_names{
    "Driver", "3 wood", "Hybrid",         "4 iron",    "5 iron",     "6 iron",    "7 iron",
    "8 iron", "9 iron", "Pitching wedge", "Gap wedge", "Sand wedge", "Lob wedge", "Putter"};

}  // namespace

std::string_view name_of(Club club) {
    return club_names[static_cast<std::size_t>(club)];
}

std::optional<Club> club_named(std::string_view name) {
    for (std::size_t i = 0; i < club_count; ++i) {
        if (equal_ignoring_case(name, club_names[i]) || equal_ignoring_case(name, club_codes[i])) {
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
