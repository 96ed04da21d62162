#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/formats/terrain_file.hpp>
#include <lipout/scene/course_scene.hpp>
#include <lipout/shell/request.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

class Bag;

/// How a terrain file is to be read.
struct TerrainReading {
    TerrainOptions terrain;
    std::optional<SurfaceId> surface;  ///< For ground that names none.
};

/// A course that is ready to be played and drawn.
struct LoadedCourse {
    std::shared_ptr<const BakedCourse> baked;
    CourseScene scene;
    std::shared_ptr<const Bag> bag;  ///< Measured on this course's turf.
    std::string name;                ///< The built-in name, or the file's name without its folder.
    std::string source;              ///< What opens it again; empty if it exists only in memory.
    std::vector<std::string> files;  ///< All that it was read from.
    TerrainReading reading;          ///< As it was opened.
    std::optional<double> suggested_scale;  ///< For ground too tiny or vast for golf.
    std::vector<std::string> warnings;
    Vec3 origin{};                ///< Add this to a position in the world to get the file's own.
    bool hole_was_moved = false;  ///< By the player, so that its files no longer describe it.

    /// For people: the course's own name, if it has one.
    [[nodiscard]] const std::string& title() const {
        return baked->course.name.empty() ? name : baked->course.name;
    }
};

/// Makes the scenery and measures the clubs, which takes a while.
[[nodiscard]] LoadedCourse prepare_course(std::shared_ptr<const BakedCourse> baked,
                                          std::string name);

/// With a changed course. Whatever the change left alone is taken over.
[[nodiscard]] LoadedCourse with_baked(LoadedCourse loaded, BakedCourse baked);

/// The course with one hole, by its index, running straight from `tee` to `cup`.
[[nodiscard]] LoadedCoursePtr with_hole_moved(const LoadedCourse& loaded, int hole, Vec3 tee,
                                              Vec3 cup);

}  // namespace lipout
