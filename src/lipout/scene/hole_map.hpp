#pragma once

#include <lipout/core/color.hpp>
#include <lipout/core/vec.hpp>

#include <memory>

namespace lipout {

class CourseScene;
struct BakedCourse;
struct LandMap;

/// What a map is painted from. A scene has both; one who draws nothing else needs no scene.
struct MapSource {
    MapSource(const BakedCourse& baked, const LandMap& its_land) : course(baked), land(its_land) {}
    MapSource(const CourseScene& scene);

    const BakedCourse& course;
    const LandMap& land;
};

/// A hole seen from straight above, with the tee at the bottom and the cup at the top.
struct HoleMap {
    std::shared_ptr<const Image> picture;
    Vec2 centre{};          ///< Plan position of the middle of the picture.
    Vec2 ahead{0.0, -1.0};  ///< The plan direction that points up the picture, of unit length.
    Vec2 extent{1.0, 1.0};  ///< Metres across and up the picture.

    /// Where a point of the plan lies in the picture: (0, 0) is top left and (1, 1) bottom right.
    [[nodiscard]] Vec2 picture_from_plan(Vec2 point) const;
    [[nodiscard]] Vec2 plan_from_picture(Vec2 place) const;
};

/// Paints the map of a hole, by its index, in some tens of milliseconds: keep the result.
[[nodiscard]] HoleMap hole_map(const MapSource& source, int hole, int columns, int rows);

/// The ground between a ball and a cup, from close by. Greens have their `height_wash`, which is at
/// its deepest `relief` metres over or under the cup.
[[nodiscard]] HoleMap close_map(const MapSource& source, Vec3 ball, Vec3 cup, double relief,
                                int columns, int rows);

/// `map` with a picture of whatever part of the course it frames.
[[nodiscard]] HoleMap painted_map(const MapSource& source, HoleMap map, int columns, int rows);

}  // namespace lipout
