#pragma once

#include <lipout/course/course.hpp>
#include <lipout/course/daylight.hpp>
#include <lipout/mesh/mesh.hpp>
#include <lipout/physics/world.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// Triangles of one surface, in world coordinates: the very ones that the ball meets.
///
/// A piece of a `Ground` lies in one tile. Its vertices are white, with smooth normals, and their
/// `uv` is in metres across and along the mowing, which follows the nearest hole. A piece of an
/// imported `Terrain` is one of its parts, of any size. Regions and parts that have a colour give
/// pieces with `own_colors`.
struct GroundPiece {
    std::shared_ptr<const Mesh> mesh;
    SurfaceId surface = SurfaceId::rough;
    Box3 bounds;
    bool own_colors = false;               ///< Draw the vertex colours, not the surface's look.
    std::shared_ptr<const Image> texture;  ///< Repeats over `uv`. May be null.
};

/// A trunk, and a crown that fits the upright ellipsoid from `crown_base` to `height`.
struct PlacedTree {
    Vec3 foot{};  ///< On the ground.
    TreeKind kind = TreeKind::broadleaf;
    double height = 0.0;
    double crown_base = 0.0;  ///< Above the foot.
    double crown_radius = 0.0;
    double trunk_radius = 0.0;  ///< 0 for a bush.
    double variety = 0.0;       ///< Random, 0 to 1, for turning and shaping it.
    TreeForm form = TreeForm::broadleaf;
    Color color = rgb(0x5A8440);  ///< Of its leaves.

    bool operator==(const PlacedTree&) const = default;
};

/// Where one set of tees plays a hole from.
struct BakedTee {
    Vec3 position{};
    std::size_t first_turn = 1;  ///< The point of `BakedHole::line` that play heads for.
    double length = 0.0;         ///< To there and on along the line, seen from above.
    bool is_made = false;        ///< The course left the place to `bake`.
};

/// A hole that can be played. All its points lie on the ground.
struct BakedHole {
    int number = 1;
    std::string name;
    int par = 4;
    Vec3 tee{};
    Vec3 cup{};                  ///< One of `pins`.
    std::vector<Vec3> pins;      ///< Where the cup may be cut.
    std::vector<Vec3> line;      ///< Of play: the tee, the turns, the cup.
    double length = 0.0;         ///< Along the line, seen from above.
    std::vector<BakedTee> tees;  ///< By `BakedCourse::tee_sets`; with none, all play from `tee`.
    std::optional<int> stroke_index;  ///< If the course states it.
};

struct BakeCache;

/// What the game needs of a course. Copies share the meshes and the world's triangles.
struct BakedCourse {
    Course course;                    ///< What it was baked from.
    World world{SurfaceId::fairway};  ///< With a cup for each hole, in their order.
    Box3 bounds;                      ///< Of the ground.
    std::vector<GroundPiece> ground;
    std::vector<Vec3> border;         ///< The vertices round the edge of a `Ground`, in order.
    std::vector<GroundPiece> parts;   ///< Walls, decks, buildings and so on. They cast shadows.
    std::vector<GroundPiece> moving;  ///< As they are before `pose_of_moving` moves them.
    std::vector<PlacedTree> trees;
    std::vector<BakedHole> holes;  ///< Without those that lack a tee or a pin on the ground.
    std::shared_ptr<const BakeCache> cache;  ///< For `rebake`.

    std::vector<TeeSet> tee_sets{{"back"}};  ///< The longest first; never empty.
    Daylight daylight;                       ///< That it is seen in.
};

/// Cuts the ground along the edges of its regions, shapes it, plants the trees and cuts each cup at
/// its first pin. The same course gives the same bits. Throws `Error` for a course with too many
/// trees, triangles in its parts or points in a wall or a track, or a sprite with nothing solid.
[[nodiscard]] BakedCourse bake(const Course& course);

/// The same as `bake`, but the pieces that the edits since `previous` did not touch are taken over
/// from it, pointers and all.
[[nodiscard]] BakedCourse rebake(const Course& course, const BakedCourse& previous);

/// The point of the ground, a deck or a track that a spot means: never the top of a wall.
[[nodiscard]] std::optional<GroundPoint> floor_of(const BakedCourse& baked, const Spot& spot);

/// The one of `baked.course.penalty_areas` that lies over a point; null if none does.
[[nodiscard]] const PenaltyArea* penalty_area_at(const BakedCourse& baked, Vec2 point);

/// Whether a building stands on a point, or no further than `metres` from it.
[[nodiscard]] bool has_building_within(const BakedCourse& baked, Vec2 point, double metres);

/// Where `BakedCourse::moving[index]` is at `time` on the world's clock, as a model matrix.
[[nodiscard]] Mat4 pose_of_moving(const BakedCourse& baked, std::size_t index, double time);

/// With each cup at the pin that `seed` picks. No triangle is touched.
[[nodiscard]] BakedCourse with_pins(BakedCourse baked, std::uint64_t seed);

/// With each cup at the pin that `choose` picks, by its place in `BakedHole::pins`.
[[nodiscard]] BakedCourse with_chosen_pins(
    BakedCourse baked, const std::function<std::size_t(const BakedHole&)>& choose);

}  // namespace lipout
