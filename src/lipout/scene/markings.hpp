#pragma once

#include <lipout/scene/viewpoint.hpp>

#include <span>

namespace lipout {

inline constexpr Color tracer_color = rgb(0xFF4F9A);

/// The way that the ball has come, as a rod that stops just short of the ball.
void draw_tracer(Canvas& canvas, const Viewpoint& viewpoint, std::span<const Vec3> points);

/// A marker high over a cup. It fades out as the flag itself becomes plain to see.
void draw_beacon(Canvas& canvas, const Viewpoint& viewpoint, Vec3 cup);

}  // namespace lipout
