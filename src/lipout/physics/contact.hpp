#pragma once

#include <lipout/collision/triangle.hpp>
#include <lipout/core/surface_id.hpp>
#include <lipout/physics/shot.hpp>
#include <lipout/physics/surface.hpp>

#include <span>
#include <vector>

namespace lipout {

/// The ball touches whatever is nearer than this, in metres.
inline constexpr double touching_gap = 1e-6;

/// The nearest point of something solid, as the ball sees it.
struct Contact {
    Vec3 normal = up;  ///< Of unit length, towards the ball's centre.
    double gap = 0.0;  ///< Metres between the ball and the solid; below 0 they overlap.
    const Surface* material = nullptr;
    const Triangle* face = nullptr;  ///< Set on the flat of a triangle, but not on its edges.
    SurfaceId surface = SurfaceId::fairway;
    Solid solid = Solid::ground;

    [[nodiscard]] bool touches() const { return gap <= touching_gap; }
};

/// The normal and the gap from a solid whose nearest point is `point` to a ball at `centre`.
[[nodiscard]] Contact contact_with(Vec3 point, Vec3 centre);

/// Sorts by gap, and drops each contact that does not stand out from the plane of a nearer one.
/// Such are the edges of the triangles beside the one under the ball, which would trip it.
void drop_hidden(std::vector<Contact>& contacts);

/// `velocity` after a rebound from `normal`, without the part that leaves the `floor` that the ball
/// was rolling on if the one is a wall to the other. Topspin would make a putt climb each wall that
/// it meets, but boards give too much for that. `floor` is zero for a ball in flight.
[[nodiscard]] Vec3 kept_on_floor(Vec3 velocity, Vec3 normal, Vec3 floor);

/// The depth of the deepest overlap, or 0.
[[nodiscard]] double overlap_of(std::span<const Contact> contacts);

/// A short move that takes the ball out of all `contacts` at once, as up and out of a wedge.
/// Zero if none that is shorter than the ball's radius makes the deepest overlap shallower.
[[nodiscard]] Vec3 way_out(std::span<const Contact> contacts);

/// What is left of a velocity or an acceleration once contacts have pushed back, and which did.
struct Constrained {
    Vec3 free{};
    const Contact* first = nullptr;
    const Contact* second = nullptr;
    bool wedged = false;  ///< Three or more push back, and nothing is left.
};

/// The vector nearest to `wanted` that leads into none of `contacts`, which can push but not pull.
[[nodiscard]] Constrained constrain(Vec3 wanted, std::span<const Contact> contacts);

}  // namespace lipout
