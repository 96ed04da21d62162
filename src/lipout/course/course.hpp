#pragma once

#include <lipout/core/surface_id.hpp>
#include <lipout/core/vec.hpp>
#include <lipout/course/climate.hpp>
#include <lipout/course/parts.hpp>
#include <lipout/course/shared.hpp>
#include <lipout/course/terrain.hpp>
#include <lipout/mesh/height_field.hpp>
#include <lipout/shapes/rod.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A course is a document: plain values in metres, from which `bake` derives everything else.
// Points of the plan are (x, z).

namespace lipout {

/// A hill, ridge, hollow or terrace: a change of height round a point or along a line.
struct Landform {
    enum class Kind : std::uint8_t {
        raise,  ///< Adds `height`, which may be negative.
        level,  ///< Draws the ground towards `height` at the first point, tilted by `slope`.
    };

    Kind kind = Kind::raise;
    std::vector<Vec2> spine;  ///< One point or more.
    double radius = 20.0;     ///< Nothing changes further than this from the spine.
    double plateau = 0.0;     ///< The change is whole within this distance; less than `radius`.
    double height = 0.0;
    Vec2 slope{};           ///< Rise per metre along x and z.
    double strength = 1.0;  ///< Share of the change that is made, 0 to 1.
    bool contour = false;   ///< Made after the greens are smoothed, as a tier or a swale is.

    bool operator==(const Landform&) const = default;
};

/// Gentle random swells.
struct Undulation {
    double height = 0.0;       ///< About the greatest rise and fall.
    double wavelength = 90.0;  ///< From one swell to the next.

    bool operator==(const Undulation&) const = default;
};

inline constexpr double widest_ground = 8000.0;  ///< Either side of `Ground::extent`.

/// Smooth ground: the sum of samples, swells and landforms, in that order.
struct Ground {
    Box2 extent{{-100.0, -100.0}, {100.0, 100.0}};  ///< Rounded outwards to whole metres.
    SurfaceId surface = SurfaceId::rough;           ///< Where no region lies.
    Shared<HeightField> samples;  ///< Joined by cubics; the border carries on past its edge.
    Undulation undulation;
    std::vector<Landform> landforms;

    bool operator==(const Ground&) const = default;
};

/// A part of the ground with a surface of its own. A tee is levelled, a green smoothed, sand
/// hollowed and water laid level in its banks, unless it is long and narrow enough to be a river,
/// which follows the land. In golf, water, sand and paths that lie on a region of
/// `SurfaceId::out_of_bounds` are out of bounds too.
struct Region {
    SurfaceId surface = SurfaceId::fairway;
    Area area;
    /// Height over the ground around it; negative is sunk. Each surface has its usual one.
    std::optional<double> lift;
    std::optional<Color> color;  ///< In place of the surface's usual look.

    bool operator==(const Region&) const = default;
};

/// A path, or with `SurfaceId::water` a stream.
struct Path {
    SurfaceId surface = SurfaceId::path;
    Rod rod;
    bool smooth = true;
    std::optional<Color> color;  ///< In place of the surface's usual look.

    bool operator==(const Path&) const = default;
};

enum class TreeKind : std::uint8_t { broadleaf, conifer, poplar, bush };

inline constexpr std::array<std::string_view, 4> tree_kind_names{"broadleaf", "conifer", "poplar",
                                                                 "bush"};

struct Tree {
    Vec2 position{};
    TreeKind kind = TreeKind::broadleaf;
    double height = 12.0;

    bool operator==(const Tree&) const = default;
};

/// An area that `bake` fills with mixed trees and edges with bushes, keeping them off the mown
/// ground, the hazards, the paths and the lines of play.
struct Wood {
    Area area;
    double spacing = 8.0;   ///< Between neighbours, on average.
    double height = 14.0;   ///< Of a middling tree.
    double conifers = 0.4;  ///< Their share, 0 to 1.

    bool operator==(const Wood&) const = default;
};

/// Ground that is marked for relief under Rule 17, such as a ravine or a marsh. It changes no
/// surface, and a ball that stays dry in it may be played as it lies. Water that none covers is a
/// red penalty area by itself.
struct PenaltyArea {
    enum class Stakes : std::uint8_t {
        red,     ///< A ball may also be dropped beside where it crossed the edge.
        yellow,  ///< Only back on the line, or at the last place.
    };

    Area area;
    Stakes stakes = Stakes::red;

    bool operator==(const PenaltyArea&) const = default;
};

/// The tees of one colour or name, such as "white".
struct TeeSet {
    std::string name;
    std::optional<Color> color;  ///< Of its markers, in place of the one that its name suggests.
    // As the course's own card has them, for all its holes. Without them it is rated by simulation.
    std::optional<double> rating;
    std::optional<int> slope;

    bool operator==(const TeeSet&) const = default;
};

/// Where a hole is played from in one set.
struct HoleTee {
    std::string set;  ///< A `TeeSet::name`.
    Spot spot;

    bool operator==(const HoleTee&) const = default;
};

inline constexpr std::size_t most_tee_sets = 8;

struct Hole {
    int number = 1;
    std::string name;
    int par = 4;
    std::optional<Spot> tee;
    std::vector<Vec2> turns;  ///< The line of play runs from the tee through these to the cup.
    std::vector<Spot> pins;   ///< Where the cup may be cut; the first is the usual place.
    /// In a set that has none here, the hole is played from `tee` if that is the first set, and
    /// otherwise from a place that `bake` chooses.
    std::vector<HoleTee> tees;
    std::optional<int> stroke_index;  ///< 1 for the hole where a stroke is received first.

    [[nodiscard]] bool has_both_ends() const { return tee && !pins.empty(); }
    bool operator==(const Hole&) const = default;
};

enum class CourseKind : std::uint8_t { golf, minigolf };

struct Course {
    std::string name;
    std::string description;  ///< One line.
    std::string credit;       ///< Shown wherever the course is.
    CourseKind kind = CourseKind::golf;
    std::uint32_t seed = 1;  ///< Of the swells and the woods.

    /// An imported mesh or height map. It keeps its shape, and takes the place of `ground`,
    /// `regions` and `paths`; only `ground.surface` counts, for the parts that name none.
    Shared<Terrain> terrain;
    bool mow = false;  ///< Gives each hole on `terrain` a tee, a fairway and a green.
    Ground ground;
    std::vector<Region> regions;  ///< Later ones lie over earlier ones.
    std::vector<Path> paths;      ///< Likewise, and over the regions.

    std::vector<Tree> trees;
    std::vector<Wood> woods;
    std::vector<Building> buildings;

    std::vector<Deck> decks;
    std::vector<Track> tracks;
    std::vector<Wall> walls;
    std::vector<SpriteObstacle> sprites;
    std::vector<Prop> props;
    std::vector<MovingObstacle> movers;

    std::vector<Hole> holes;  ///< In the order of play.

    std::vector<PenaltyArea> penalty_areas;  ///< Later ones lie over earlier ones.

    std::vector<TeeSet> tee_sets;    ///< From the back. A golf course that names none gets three.
    std::optional<double> altitude;  ///< Of the level y = 0, above the sea.

    Climate climate = Climate::parkland;
    std::optional<double> latitude;  ///< Degrees north, which place the sun.

    bool operator==(const Course&) const = default;
};

/// The regions in the order that makes sense of overlaps: rough under fairway, under water, under
/// sand, under tees and greens. Equals keep their order.
[[nodiscard]] std::vector<Region> in_usual_order(std::vector<Region> regions);

/// The course with its imported terrain turned into a `Ground` of sampled heights, which regions
/// and landforms can shape. Its named surfaces become regions; overhangs and lower floors are lost.
/// Any other course is returned as it is.
[[nodiscard]] Course with_editable_ground(Course course);

/// The closed polylines that an area's outline and holes stand for.
[[nodiscard]] std::vector<std::vector<Vec2>> rings_of(const Area& area);

/// The tee, the turns and the first pin, as far as the hole has them.
[[nodiscard]] std::vector<Vec2> plan_of_play(const Hole& hole);

[[nodiscard]] int total_par(const Course& course);

/// The usual par of a golf hole whose line of play is `length` metres long.
[[nodiscard]] int par_for_length(double length);

}  // namespace lipout
