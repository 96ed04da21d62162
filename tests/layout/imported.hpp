#pragma once

#include <lipout/course/landscape.hpp>
#include <lipout/layout/import.hpp>
#include <lipout/shapes/polygon.hpp>
#include <support/files.hpp>
#include <support/map_sketch.hpp>

#include <gmock/gmock.h>

namespace lipout {

inline auto has_warning(const char* words) {
    return testing::Field(&ImportedCourse::warnings, testing::Contains(testing::HasSubstr(words)));
}

inline ImportedCourse imported(const MapSketch& map, const ImportOptions& options = {}) {
    return import_course({"a.osm", map.xml()}, options);
}

inline double length_of(const Hole& hole) {
    Polyline line = hole.turns;
    line.insert(line.begin(), hole.tee.value().position);
    line.push_back(hole.pins.at(0).position);
    return polyline_length(line);
}

inline std::vector<long> lengths_of(const Course& course) {
    std::vector<long> lengths;
    lengths.reserve(course.holes.size());
    for (const Hole& hole : course.holes) {
        lengths.push_back(std::lround(length_of(hole)));
    }
    return lengths;
}

/// Where a point of a sketch lies, if the first tee was drawn at its origin.
inline Vec2 sketched(const Course& course, Vec2 point) {
    return course.holes.at(0).tee.value().position + Vec2(point.x, -point.y);
}

inline SurfaceId surface_at(const Course& course, Vec2 point) {
    const Landscape landscape(course);
    return landscape.surface_of(landscape.patch_at(sketched(course, point)));
}

/// A file of tests/data/cases/maps.
inline ImportedCourse imported_case(const std::string& name, const ImportOptions& options = {}) {
    return import_course({name, contents_of(source_path("tests/data/cases/maps/" + name))},
                         options);
}

}  // namespace lipout
