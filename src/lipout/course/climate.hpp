#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace lipout {

/// It sets a course's colours, plants, waste ground and horizon, and its usual firmness and wind.
enum class Climate : std::uint8_t { parkland, links, heath, desert, tropical, alpine };

inline constexpr std::array<std::string_view, 6> climate_names{"parkland", "links",    "heath",
                                                               "desert",   "tropical", "alpine"};

[[nodiscard]] constexpr std::string_view name_of(Climate climate) {
    return climate_names[static_cast<std::size_t>(climate)];
}

/// What a tree of a course has grown into, in its climate.
enum class TreeForm : std::uint8_t {
    broadleaf,
    spruce,
    poplar,
    bush,
    pine,
    birch,
    palm,
    cactus,
    gorse
};

}  // namespace lipout
