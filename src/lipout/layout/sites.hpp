#pragma once

#include <lipout/maps/map.hpp>

#include <string>
#include <vector>

namespace lipout {

/// One of the golf courses on a map.
struct Site {
    std::string club;    ///< Empty if the map gives no name.
    std::string course;  ///< Its own name, which may be empty or that of the club.

    /// Its hole lines, tees, pins, greens and fairways, and its outlines, in the order of the map.
    std::vector<const MapFeature*> features;
    std::vector<const MapFeature*> order;  ///< Its hole lines as a route lists them, if one does.
    int holes = 0;  ///< Its hole lines, or if it has none a guess from its greens.

    /// Such as "Example Park" or "Example Park, Red"; may be empty.
    [[nodiscard]] std::string name() const;
};

/// The courses that have something to play, those with most holes first. They point into `map`.
[[nodiscard]] std::vector<Site> find_sites(const Map& map);

/// Whether it is a line of play, rather than a hole that is mapped as a point.
[[nodiscard]] inline bool is_hole_line(const MapFeature& feature) {
    return feature.kind == MapKind::hole && feature.parts.front().size() > 1;
}

/// A point of the feature, in degrees.
[[nodiscard]] inline Vec2 spot_of(const MapFeature& feature) {
    return feature.parts.front()[feature.parts.front().size() / 2];
}

}  // namespace lipout
