#pragma once

#include <lipout/physics/ball.hpp>
#include <lipout/play/lie.hpp>
#include <lipout/play/swing.hpp>

#include <array>

namespace lipout {

/// A player's straight, full shot with each club, by `Club`; for the putter, their hardest putt.
using StockShots = std::array<Launch, club_count>;

[[nodiscard]] StockShots tour_shots();

/// In metres, in the usual air.
[[nodiscard]] double carry_on_the_level(const Launch& launch);

/// The share of its carry that a shot with `club` keeps from `surface`; 1 from a clean lie.
[[nodiscard]] double carry_kept(Club club, SurfaceId surface);

/// How a stroke that gives `on_a_mat` from a level, perfect lie, as a launch monitor measures it,
/// leaves `lie`. Rough and sand take spin, and the speed that leaves `carry_kept` of its carry; a
/// slope tips it. The heading is the world's. Every swing of a `Bag` goes through this too.
[[nodiscard]] Launch launch_from_lie(const Launch& on_a_mat, Club club, const Lie& lie);

/// How the ball leaves `lie` when the club moves at `effort` times the top speed of its kind of
/// swing. It takes no notice of `Swing::power`: the `Bag` turns that into an effort.
[[nodiscard]] Launch launch_at_effort(const StockShots& stock, const Swing& swing, double effort,
                                      const Lie& lie);

/// The lie for a round without lie effects: clean, and level but for a putt, which follows the
/// ground.
[[nodiscard]] inline Lie as_on_a_mat(const Lie& lie, Club club) {
    return {lie.position, club == Club::putter ? lie.normal : up};
}

}  // namespace lipout
