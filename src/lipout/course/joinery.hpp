#pragma once

#include <lipout/course/floors.hpp>
#include <lipout/shapes/shape.hpp>

#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

// What the builders of a course's parts have in common.

namespace lipout {

/// Of rails, posts and the other trimmings.
inline constexpr Color trim_color = rgb(0xF4EFE2);

/// Parts reach this far into their floor, in metres, so that no light shows under them.
inline constexpr double footing_depth = 0.02;

struct MovingPiece {
    GroundPiece drawn;
    Mover solid;
};

/// One part of a course, in world coordinates.
struct BuiltPart {
    std::vector<GroundPiece> pieces;
    Floors floors;  ///< Those of the pieces that later parts can stand on.
    std::optional<MovingPiece> moving;

    /// Adds a painted mesh, joined to the last piece if that has the same surface and is no floor.
    void fit(const Mesh& mesh, SurfaceId surface);

    /// Adds a painted mesh that is a floor too.
    void lay_floor(Mesh mesh, SurfaceId surface, bool buries);
};

/// A piece that is drawn in its vertex colours.
[[nodiscard]] GroundPiece painted_piece(Mesh mesh, SurfaceId surface);

[[nodiscard]] Color shaded(Color color, double darkness);

/// Adds a flat convex face whose corners run anticlockwise seen from outside.
void add_face(Mesh& mesh, std::span<const Vec3> corners);
void add_face(Mesh& mesh, std::initializer_list<Vec3> corners);

/// A white box between two opposite corners.
[[nodiscard]] Mesh box_between(Vec3 low, Vec3 high);

/// Takes a model that stands on the origin and looks along -Z to `foot` and `heading`.
[[nodiscard]] Mat4 stood_at(Vec3 foot, double heading, Vec3 upright = up);

/// A mesh that lies in the plan, raised so that north is up and its top faces +Z.
[[nodiscard]] Mesh stood_upright(Mesh mesh);

[[nodiscard]] Shapes shapes_of(const Area& area);

/// A cut across a thick sheet: pairs of points on its two faces, from left to right.
struct SlabSection {
    std::vector<Vec3> top;
    std::vector<Vec3> under;
};

/// A closed solid, white, with gentle bends shaded smoothly.
struct Slab {
    Mesh top;
    Mesh body;  ///< The underside, the edges and the ends.
};

/// Joins two or more sections of the same size, in the order in which one travels over the top.
[[nodiscard]] Slab slab_through(std::span<const SlabSection> sections);

}  // namespace lipout
