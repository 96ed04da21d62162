#pragma once

#include <lipout/architect/hole_route.hpp>
#include <lipout/core/progress.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace lipout {

inline constexpr double shortest_designed_hole = 35.0;  ///< Metres.
inline constexpr double clubhouse_grounds = 26.0;       ///< Their radius in metres.

struct Routing {
    std::vector<HoleRoute> holes;   ///< In the order of play; none if the land takes none.
    std::optional<Vec2> clubhouse;  ///< Small sites have no room for one.
};

/// Up to `holes` holes, no two of which overlap, with short walks between them and, if the land
/// allows, each nine ending at the clubhouse. They have the lengths of a par 72 where those fit,
/// and are shorter where not. The result is the same on any number of `threads`.
[[nodiscard]] Routing route_course(const LandSurvey& land, int holes, std::uint64_t seed,
                                   int threads = 0, const Progress& progress = {});

}  // namespace lipout
