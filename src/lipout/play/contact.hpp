#pragma once

#include <lipout/physics/ball.hpp>
#include <lipout/play/lie.hpp>
#include <lipout/play/swing.hpp>

namespace lipout {

/// How the ball leaves `lie` when the club moves at `effort` times the top speed of its kind of
/// swing. It takes no notice of `Swing::power`: the `Bag` turns that into an effort.
[[nodiscard]] Launch launch_at_effort(const Swing& swing, double effort, const Lie& lie = {});

/// About the share of its distance that a swing keeps from this surface; 1 from a clean lie.
[[nodiscard]] double distance_kept(const Swing& swing, SurfaceId surface);

}  // namespace lipout
