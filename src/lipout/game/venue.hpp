#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/scene/course_scene.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// A course that is ready to be played and drawn.
struct Venue {
    std::shared_ptr<const BakedCourse> baked;
    CourseScene scene;
    std::string name;                ///< The built-in name, or the file's name without its folder.
    std::string what;                ///< What opens it again; empty if it exists only in memory.
    std::vector<std::string> files;  ///< All that it was read from.
    std::optional<double> scale;     ///< As it was opened.
    std::optional<double> suggested_scale;  ///< For ground too tiny or vast for golf.
    std::vector<std::string> warnings;
    Vec3 origin{};  ///< Add this to a position in the world to get the file's own.
};

[[nodiscard]] inline Venue make_venue(std::shared_ptr<const BakedCourse> baked, std::string name,
                                      const CourseScene* previous = nullptr) {
    CourseScene scene(baked, previous);
    return {.baked = std::move(baked), .scene = std::move(scene), .name = std::move(name)};
}

}  // namespace lipout
