#pragma once

#include <lipout/physics/world.hpp>
#include <lipout/scene/viewpoint.hpp>

#include <optional>
#include <span>
#include <vector>

namespace lipout {

inline constexpr Color tracer_color = rgb(0xFF4F9A);

/// The corners of a level circle, with the first again at the end.
[[nodiscard]] std::vector<Vec3> level_ring(Vec3 centre, double radius, int sides);

/// The way that the ball has come, as a rod that stops just short of the ball.
void draw_tracer(Canvas& canvas, const Viewpoint& viewpoint, std::span<const Vec3> points,
                 Color color = faded(tracer_color, 0.9));

/// Shows where a ball is that the ground or a wall hides, unless it is in a cup.
void draw_ring_if_hidden(Canvas& canvas, const Viewpoint& viewpoint, const World& world, Vec3 ball);

/// The pixels of the marker's head; empty while it is not shown.
[[nodiscard]] std::optional<Box2> beacon_head(const Viewpoint& viewpoint, Vec3 cup);

/// A marker high over a cup. It fades out as the flag itself becomes plain to see.
void draw_beacon(Canvas& canvas, const Viewpoint& viewpoint, Vec3 cup);

}  // namespace lipout
