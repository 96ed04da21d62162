#pragma once

#include <lipout/architect/route_search.hpp>
#include <lipout/architect/style.hpp>

#include <cstdint>
#include <span>
#include <vector>

// What lies between the holes.

namespace lipout {

/// Woods within `extent` that part the holes and frame them, with glades of single trees. They
/// stand further back from each hole by its one of `clearings`, in metres.
[[nodiscard]] std::vector<Wood> woods_round(const Routing& routing,
                                            std::span<const double> clearings,
                                            const LandSurvey& land, const Box2& extent,
                                            const DesignStyle& style, std::uint64_t seed);

/// A hall and a wing that face the last green; nothing if the routing has no place for them.
[[nodiscard]] std::vector<Building> clubhouse_of(const Routing& routing);

}  // namespace lipout
