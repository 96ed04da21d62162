#pragma once

#include <lipout/core/color.hpp>
#include <lipout/core/surface_id.hpp>
#include <lipout/core/vec.hpp>
#include <lipout/course/shared.hpp>
#include <lipout/course/terrain.hpp>
#include <lipout/shapes/rod.hpp>

#include <cstdint>
#include <optional>
#include <vector>

// The things that are built on a course's ground. Lengths are in metres, and a heading is a compass
// bearing in radians: the way that the ball is meant to go past the part.

namespace lipout {

/// An area of the plan. Rings run either way round, do not repeat their first point, and may cross
/// themselves and each other.
struct Area {
    std::vector<Vec2> outer;
    std::vector<std::vector<Vec2>> holes;
    bool smooth = true;  ///< A curve through the points rather than straight edges.

    bool operator==(const Area&) const = default;
};

/// A place on a floor: the ground, a deck or a track.
struct Spot {
    Vec2 position{};
    std::optional<double> height;  ///< Picks the nearest of several floors; otherwise the highest.

    bool operator==(const Spot&) const = default;
};

/// A rod that stands on the floor and follows its rise and fall.
struct Wall {
    Rod rod{.width = 0.1};
    bool smooth = false;
    double height = 0.12;
    SurfaceId surface = SurfaceId::wood;
    Color color = rgb(0xF4EFE2);
    std::optional<double> floor;  ///< As `Spot::height`, for its first point.

    bool operator==(const Wall&) const = default;
};

/// A level floor over the ground.
struct Deck {
    Area area{.smooth = false};
    double height = 0.3;  ///< Over the ground at its first point.
    bool open = false;    ///< A slab on posts, with room to play under it, rather than a block.
    SurfaceId surface = SurfaceId::carpet;
    Color color = rgb(0x3FAE5A);

    bool operator==(const Deck&) const = default;
};

/// A shape swept along a rod that lies on the ground.
struct Track {
    enum class Kind : std::uint8_t {
        ramp,    ///< Climbs to `height` at its last point: up to a deck, or a jump.
        bridge,  ///< Arches from ground to ground, `height` higher in the middle.
        bank,    ///< Curls up to `height` on the outside of its bend (if straight, on its left).
        tunnel,  ///< A round roof, `height` high inside.
        loop,    ///< Turns the ball over in a ring `height` across, and sets it down on the right.
    };

    Kind kind = Kind::ramp;
    Rod rod{.width = 0.8};
    bool smooth = true;
    double height = 0.3;
    bool rails = true;  ///< Outside the edges of a ramp or a bridge, and the top of a bank.
    SurfaceId surface = SurfaceId::carpet;
    Color color = rgb(0xF2A93B);

    bool operator==(const Track&) const = default;
};

/// The opaque part of a picture, made solid with its holes and wearing the picture.
struct SpriteObstacle {
    Shared<Image> picture;
    Spot spot;  ///< Of the picture's middle, or if `upright` of the middle of its solid foot.
    double heading = 0.0;
    double width = 0.8;  ///< Of the whole picture.
    double thickness = 0.12;
    bool upright = false;  ///< Stands facing the player, rather than lying with its top ahead.
    SurfaceId surface = SurfaceId::wood;

    bool operator==(const SpriteObstacle&) const = default;
};

/// An imported mesh, with the middle of its base on the floor.
struct Prop {
    Shared<Terrain> model;
    Spot spot;
    double heading = 0.0;
    double scale = 1.0;
    SurfaceId surface = SurfaceId::rock;  ///< Of the model's parts that name none.

    bool operator==(const Prop&) const = default;
};

/// A house with windows and a roof. Woods keep off it.
struct Building {
    Area footprint{.smooth = false};
    double height = 4.0;  ///< To the eaves.

    bool operator==(const Building&) const = default;
};

/// An obstacle that moves in a fixed cycle.
struct MovingObstacle {
    enum class Kind : std::uint8_t {
        windmill,   ///< A mill `size` wide, whose sails sweep the door of the way through it.
        gate,       ///< A block that slides from side to side of a lane `size` wide.
        turntable,  ///< A disc `size` across, with vanes, that spins in the floor.
    };

    Kind kind = Kind::windmill;
    Spot spot;
    double heading = 0.0;
    double size = 1.2;
    double period = 6.0;  ///< Seconds a cycle; a negative one runs backwards.
    double phase = 0.0;   ///< Share of a cycle that has passed at time 0.
    Color color = rgb(0xE5484D);

    bool operator==(const MovingObstacle&) const = default;
};

}  // namespace lipout
