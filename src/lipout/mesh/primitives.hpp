#pragma once

#include <lipout/mesh/mesh.hpp>

namespace lipout {

// Every shape is white unless it takes colours, and faces outwards.

/// A level square about the origin that faces up. `uv` runs from 0 to 1 along +X and +Z.
[[nodiscard]] Mesh square(double side);

/// A level disc about the origin that faces up.
[[nodiscard]] Mesh disc(double radius, int sides = 24);

/// Six squares about the origin. `scale` makes any other box of it.
[[nodiscard]] Mesh cube(double side);

/// A sphere about the origin with its poles on Y. `uv` is longitude and the way down from the top.
[[nodiscard]] Mesh uv_sphere(double radius, int sides = 24, int rings = 12);

/// A cone with its tip cut off, standing on y = 0 and closed at both ends.
[[nodiscard]] Mesh truncated_cone(double bottom_radius, double top_radius, double height,
                                  int sides = 16);

/// Stands on y = 0.
[[nodiscard]] Mesh cylinder(double radius, double height, int sides = 16);

/// Stands on y = 0.
[[nodiscard]] Mesh cone(double radius, double height, int sides = 16);

/// A die about the origin, with 1 on +Y, 2 on +Z and 3 on +X; opposite faces add up to 7.
[[nodiscard]] Mesh die(double side, Color body = {}, Color pips = rgb(0x202428));

}  // namespace lipout
