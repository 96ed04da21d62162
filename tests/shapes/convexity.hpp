#pragma once

#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <span>

namespace lipout {

/// How far a point lies outside the nearest edge line of a convex ring; negative inside.
inline double distance_outside(std::span<const Vec2> ring, Vec2 point) {
    double farthest = -HUGE_VAL;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 along = normalize(ring[(i + 1) % ring.size()] - ring[i]);
        farthest = std::max(farthest, -cross_2d(along, point - ring[i]));
    }
    return farthest;
}

/// Whether a ring has a positive area and no corner outside any of its edges.
inline bool is_convex_with_area(std::span<const Vec2> ring) {
    const auto inside = [&](Vec2 corner) { return distance_outside(ring, corner) < 1e-6; };
    return signed_area(ring) > 0.0 && std::ranges::all_of(ring, inside);
}

}  // namespace lipout
