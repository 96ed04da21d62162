#pragma once

#include <lipout/physics/ball.hpp>
#include <lipout/play/lie.hpp>
#include <lipout/play/swing.hpp>

#include <array>

namespace lipout {

/// A player's straight, full shot with each club, by `Club`; for the putter, their hardest putt.
using StockShots = std::array<Launch, club_count>;

[[nodiscard]] StockShots tour_shots();

/// How the ball leaves `lie` when the club moves at `effort` times the top speed of its kind of
/// swing. It takes no notice of `Swing::power`: the `Bag` turns that into an effort.
[[nodiscard]] Launch launch_at_effort(const StockShots& stock, const Swing& swing, double effort,
                                      const Lie& lie);

}  // namespace lipout
