#pragma once

#include <lipout/course/course.hpp>
#include <lipout/layout/elevation.hpp>

#include <optional>
#include <string>
#include <vector>

namespace lipout {

inline constexpr std::string_view map_credit = "© OpenStreetMap contributors";

struct ImportOptions {
    std::string course;  ///< Which of several on the map: see `site_called`. May be empty.

    /// Of several courses, take the first if `course` names none, rather than refuse.
    bool any_course = false;
    std::optional<Elevation> elevation;  ///< Without it the ground is invented.
};

struct ImportedCourse {
    Course course;                      ///< Each hole has a tee and a pin.
    std::vector<std::string> warnings;  ///< The repairs, one line for each kind.
};

/// Makes a course of OpenStreetMap data, without the network. Throws `Error`.
[[nodiscard]] ImportedCourse import_course(const SourceFile& file,
                                           const ImportOptions& options = {},
                                           const Progress& progress = {});

/// The same for one site of a map that is already read. `name` is for messages.
[[nodiscard]] ImportedCourse import_site(const Map& map, const Site& site, std::string_view name,
                                         const std::optional<Elevation>& elevation,
                                         const Progress& progress = {});

/// A square of the map, `width` metres wide round a longitude and latitude, as ground with no holes
/// and no name: its heights, water, buildings and climate. Throws `Error`.
[[nodiscard]] ImportedCourse import_land(const Map& map, Vec2 place, double width,
                                         const Elevation& elevation, const Progress& progress = {});

}  // namespace lipout
