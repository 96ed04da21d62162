#pragma once

#include <lipout/course/course.hpp>
#include <lipout/mesh/mesh.hpp>
#include <lipout/physics/world.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace lipout {

/// The triangles of one surface in one tile of the ground: the very ones that the ball meets.
///
/// Vertices are in world coordinates, white, with smooth normals. Their `uv` is in metres, across
/// and along the direction of mowing, which follows the nearest hole.
struct GroundPiece {
    std::shared_ptr<const Mesh> mesh;
    SurfaceId surface = SurfaceId::rough;
    Box3 bounds;
};

/// A trunk, and a crown that fits the upright ellipsoid from `crown_base` to `height`.
struct PlacedTree {
    Vec3 foot{};  ///< On the ground.
    TreeKind kind = TreeKind::broadleaf;
    double height = 0.0;
    double crown_base = 0.0;  ///< Above the foot.
    double crown_radius = 0.0;
    double trunk_radius = 0.0;  ///< 0 for a bush.
    double variety = 0.0;       ///< Random, 0 to 1, for turning and tinting it.

    bool operator==(const PlacedTree&) const = default;
};

/// A hole that can be played. All its points lie on the ground.
struct BakedHole {
    int number = 1;
    std::string name;
    int par = 4;
    Vec3 tee{};
    Vec3 cup{};              ///< One of `pins`.
    std::vector<Vec3> pins;  ///< Where the cup may be cut.
    std::vector<Vec3> line;  ///< Of play: the tee, the turns, the cup.
    double length = 0.0;     ///< Along the line, seen from above.
};

/// What the game needs of a course. Copies share the meshes and the world's triangles.
struct BakedCourse {
    Course course;                    ///< What it was baked from.
    World world;                      ///< With a cup for each hole, in their order.
    Box3 bounds;                      ///< Of the ground.
    std::vector<GroundPiece> ground;  ///< None on an imported `Course::terrain`: draw that.
    std::vector<Vec3> border;         ///< The vertices round the edge of `ground`, in order.
    std::vector<PlacedTree> trees;
    std::vector<BakedHole> holes;  ///< Without those that lack a tee or a pin on the ground.
};

/// Cuts the ground along the edges of its regions, shapes it, plants the trees and cuts each cup at
/// its first pin. The same course gives the same bits.
[[nodiscard]] BakedCourse bake(const Course& course);

/// With each cup at the pin that `seed` picks. No triangle is touched.
[[nodiscard]] BakedCourse with_pins(BakedCourse baked, std::uint64_t seed);

}  // namespace lipout
