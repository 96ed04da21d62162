#pragma once

#include <lipout/sandbox/body.hpp>

#include <box2d/box2d.h>

#include <span>
#include <vector>

// All that Box2D demands of a body is met here. It aborts the program on a polygon with more than
// 8 corners, on a sliver and on an inertia that rounds to nothing, and it is tuned for bodies of
// about 0.1 to 10 m.

namespace lipout {

/// Converts between the units of a scene and Box2D's single-precision metres.
class SceneScale {
public:
    /// Box2D's origin is put at `origin`, so that a scene may lie anywhere.
    SceneScale(Vec2 origin, double units_per_metre) : origin_(origin), units_(units_per_metre) {}

    [[nodiscard]] double units_per_metre() const { return units_; }

    /// Cut to a length that no arithmetic on it can overflow.
    [[nodiscard]] b2Vec2 vector(Vec2 units) const;
    [[nodiscard]] b2Vec2 point(Vec2 units) const { return vector(units - origin_); }

    [[nodiscard]] Vec2 vector(b2Vec2 metres) const { return Vec2{metres.x, metres.y} * units_; }
    [[nodiscard]] Vec2 point(b2Vec2 metres) const { return origin_ + vector(metres); }

private:
    Vec2 origin_;
    double units_;
};

/// Past this many metres from Box2D's origin a `float` is too coarse, and a body is let go.
inline constexpr float farthest_metres = 2000.0F;

/// The centre of mass of some pieces, of which there is at least one.
[[nodiscard]] Vec2 centre_of(std::span<const ConvexPiece> pieces);

/// Polygons that Box2D accepts, and that match a convex ring in metres to about a centimetre.
[[nodiscard]] std::vector<b2PolygonShape> safe_polygons(std::vector<Vec2> ring);

/// Adds a body whose origin in Box2D is its `centre_of`. Throws `Error` if it is too large, or
/// if its position is not a number.
[[nodiscard]] b2Body* create_body(b2World& world, const SandboxBody& body,
                                  std::span<const ConvexPiece> pieces, const SceneScale& scale);

}  // namespace lipout
