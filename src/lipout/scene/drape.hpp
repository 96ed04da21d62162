#pragma once

#include <lipout/mesh/mesh.hpp>
#include <lipout/physics/world.hpp>

namespace lipout {

/// A small mesh about `origin`, with each vertex raised by the height of the floor under it.
/// Vertices stay relative to `origin`, so they keep their precision far out.
[[nodiscard]] Mesh draped(Mesh mesh, const World& world, Vec3 origin);

/// The side of a solid of revolution, or a flat ring: a strip that joins two circles about the Y
/// axis. Each is given as (radius, height), and the strip faces up if `from` is the inner one.
[[nodiscard]] Mesh circular_strip(Vec2 from, Color from_color, Vec2 to, Color to_color, int sides);

}  // namespace lipout
