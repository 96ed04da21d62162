#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace lipout {

/// What a triangle is made of. It decides how the ball reacts, how it looks and what the rules say.
enum class SurfaceId : std::uint8_t {
    tee,
    fairway,
    rough,
    fringe,
    green,
    sand,
    water,
    path,
    out_of_bounds,  ///< Plays like rough; a ball that comes to rest on it is out.
    rock,
    wood,
    carpet,
    bumper,
};

/// The names that files and options use, in the order of `SurfaceId`.
inline constexpr std::array<std::string_view, 13> surface_names{
    "tee",  "fairway",       "rough", "fringe", "green",  "sand",  "water",
    "path", "out_of_bounds", "rock",  "wood",   "carpet", "bumper"};

inline constexpr std::size_t surface_count = surface_names.size();

[[nodiscard]] constexpr std::string_view name_of(SurfaceId surface) {
    return surface_names[static_cast<std::size_t>(surface)];
}

}  // namespace lipout
