#pragma once

#include <lipout/core/vec.hpp>
#include <lipout/formats/terrain_file.hpp>

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {

inline constexpr std::size_t largest_map_file = std::size_t{256} << 20;  ///< Bytes.
inline constexpr std::string_view reading_map = "Reading the map";
inline constexpr std::string_view map_extensions = ".osm .geojson .json .xml";

using Polyline = std::vector<Vec2>;

/// The keys and values of OpenStreetMap.
using Tags = std::vector<std::pair<std::string, std::string>>;

/// Without white space at its ends; empty if there is no such key in any letter case.
[[nodiscard]] std::string_view tag(const Tags& tags, std::string_view key);

/// The first run of digits in a value such as "Hole #7" or "4;5", if it lies in [least, most].
[[nodiscard]] std::optional<int> number_in(std::string_view value, int least, int most);

/// The number that a value such as "12 m" starts with, if it lies in [least, most]; else `usual`.
[[nodiscard]] double metres_in(std::string_view value, double least, double most, double usual);

/// What a thing on the map means to a golf course.
enum class MapKind : std::uint8_t {
    course,
    clubhouse,
    hole,
    tee,
    pin,
    green,
    fairway,
    rough,
    driving_range,
    out_of_bounds,
    sand,
    water,
    stream,
    coast,
    wood,
    tree,  ///< One, or a row.
    path,
    pavement,
    building,
};

/// None for the many things that do not matter to golf.
[[nodiscard]] std::optional<MapKind> kind_of(const Tags& tags);

/// Points are (longitude, latitude) in degrees, and on the globe.
struct MapFeature {
    std::string id;  ///< For messages, such as "way/803134127".
    MapKind kind = MapKind::course;
    Tags tags;

    /// Single points, lines, and outer rings, which end where they start. None is empty.
    std::vector<Polyline> parts;
    std::vector<Polyline> inner_rings;
    bool incomplete = false;  ///< Some of its nodes or members are not in the file.
};

struct Map {
    std::vector<MapFeature> features;
    std::vector<std::string> warnings;
};

/// Whether the extension is one that a map may have. A .json may also be a course.
[[nodiscard]] bool is_map_file(std::string_view name);

/// Whether the file is a map rather than a course.
[[nodiscard]] bool holds_map(const SourceFile& file);

/// Reads OSM XML, Overpass JSON or GeoJSON, whatever the file is called. Throws `Error`.
[[nodiscard]] Map parse_map(const SourceFile& file, const Progress& progress = {});

[[nodiscard]] inline bool is_on_globe(Vec2 point) {
    return std::abs(point.x) <= 180.0 && std::abs(point.y) <= 90.0;
}

/// Throws the `Error` for a point that is not.
[[noreturn]] void refuse_point(Vec2 point, std::string_view where);

}  // namespace lipout
