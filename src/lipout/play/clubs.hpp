#pragma once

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

/// For people: "Driver", "7 iron".
[[nodiscard]] std::string_view name_of(Club club);

/// As Open Connect writes it: "DR", "I7", "PT".
[[nodiscard]] std::string_view code_of(Club club);

/// The club with this code or name, in any letter case.
[[nodiscard]] std::optional<Club> club_named(std::string_view name);

/// The club `steps` places shorter, or longer if negative. It stops at the ends of the bag.
[[nodiscard]] Club shorter_club(Club club, int steps);

}  // namespace lipout
