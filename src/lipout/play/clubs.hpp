#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace lipout {

/// The fourteen clubs of the bag, longest first.
enum class Club : std::uint8_t {
    driver,
    three_wood,
    hybrid,
    four_iron,
    five_iron,
    six_iron,
    seven_iron,
    eight_iron,
    nine_iron,
    pitching_wedge,
    gap_wedge,
    sand_wedge,
    lob_wedge,
    putter,
};

inline constexpr std::size_t club_count = static_cast<std::size_t>(Club::putter) + 1;

/// A bit for each `Club`.
using ClubSet = std::bitset<club_count>;

/// The pitching wedge and the putter are in every bag, so that each kind of swing has a club.
[[nodiscard]] constexpr bool may_leave_out(Club club) {
    return club != Club::pitching_wedge && club != Club::putter;
}

/// As Open Connect writes them, in the order of `Club`.
inline constexpr std::array<std::string_view, club_count> club_codes{
    "DR", "W3", "H3", "I4", "I5", "I6", "I7", "I8", "I9", "PW", "GW", "SW", "LW", "PT"};

/// For people: "Driver", "7 iron".
[[nodiscard]] std::string_view name_of(Club club);

[[nodiscard]] constexpr std::string_view code_of(Club club) {
    return club_codes[static_cast<std::size_t>(club)];
}

/// The club with this code or name, in any letter case.
[[nodiscard]] std::optional<Club> club_named(std::string_view name);

/// The club `steps` places shorter, or longer if negative. It stops at the ends of the bag.
[[nodiscard]] Club shorter_club(Club club, int steps);

}  // namespace lipout
