#pragma once

#include <lipout/core/color.hpp>
#include <lipout/shapes/rod.hpp>
#include <lipout/shapes/shape.hpp>

#include <memory>
#include <string>
#include <vector>

// A sandbox is flat, with y down. Lengths are in the scene's own units, such as pixels.

namespace lipout {

/// One rigid body, which may be concave, hollow or in several parts. Its rods, shapes, ball and
/// picture are in its own coordinates.
struct SandboxBody {
    std::string name;
    bool fixed = false;
    std::vector<Rod> rods;
    Shapes shapes;
    double ball_radius = 0.0;  ///< Above 0 for a golf ball about the origin, with no other part.

    Color color{};
    std::shared_ptr<const Image> picture;  ///< Shown in place of the shapes. May be null.
    Box2 picture_box;

    Vec2 position{};     ///< Of its origin.
    double angle = 0.0;  ///< Radians from +x towards +y.
    Vec2 velocity{};     ///< Of its centre of mass, in units a second.
    double spin = 0.0;   ///< Radians a second.

    /// Where a point of the body lies in the scene.
    [[nodiscard]] Vec2 placed(Vec2 point) const;
};

struct SandboxScene {
    std::vector<SandboxBody> bodies;
    double units_per_metre = 50.0;  ///< Sets how fast things fall.
};

/// The convex pieces of the body's rods and then of its shapes, or a polygon for a ball.
[[nodiscard]] std::vector<ConvexPiece> pieces_of(const SandboxBody& body);

/// The box round the body as it lies in the scene.
[[nodiscard]] Box2 bounds_of(const SandboxBody& body);

/// The solid part of a picture as a body about its origin, `size` units along its longer side.
/// Specks are left out. Throws as `sprite_outline` does.
[[nodiscard]] SandboxBody picture_body(Image picture, double size, const std::string& name);

/// A scale for a scene that states none: it makes the largest loose body 5 m across.
[[nodiscard]] double usual_units_per_metre(const std::vector<SandboxBody>& bodies);

}  // namespace lipout
