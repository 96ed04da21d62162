#pragma once

#include <lipout/core/vec.hpp>
#include <lipout/formats/terrain_file.hpp>
#include <lipout/maps/tags.hpp>

#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

inline constexpr std::size_t largest_map_file = std::size_t{256} << 20;  ///< Bytes.
inline constexpr std::string_view reading_map = "Reading the map";
inline constexpr std::size_t most_map_points = 20'000'000;

using Polyline = std::vector<Vec2>;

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
    std::optional<std::string> remark;  ///< Of the server that wrote it, which then gave up.
};

/// Whether the extension is one that a map may have. A .json may also be a course.
[[nodiscard]] bool is_map_file(std::string_view name);

/// Whether the file is a map: by what it starts with, or else by a name that only maps have.
[[nodiscard]] bool holds_map(const SourceFile& file);

/// Reads OSM XML or PBF, Overpass JSON or GeoJSON, plain or in a zip or gzip file, whatever it is
/// called. A feature that the file has twice comes once. Throws `Error`.
[[nodiscard]] Map parse_map(const SourceFile& file, const Progress& progress = {});

[[nodiscard]] inline bool is_on_globe(Vec2 point) {
    return std::abs(point.x) <= 180.0 && std::abs(point.y) <= 90.0;
}

/// Throws `Error` if features with so many points are past the limit.
void check_map_points(std::size_t count, std::string_view file);

/// Throws the `Error` for a point that is not on the globe.
[[noreturn]] void refuse_point(Vec2 point, std::string_view where);

}  // namespace lipout
